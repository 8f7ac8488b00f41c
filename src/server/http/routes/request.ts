import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { LIMITS } from "../../../table/limits.ts";
import { fitted } from "../../../table/protocol/forms/misfit.ts";
import { Rejection } from "../rejection.ts";

export const name = z.string().trim().min(1).max(LIMITS.name);

export function keyOf(request: FastifyRequest): string {
  return request.headers.authorization?.replace(/^Bearer +/i, "") ?? "";
}

export function parameter(request: FastifyRequest, key: string): string {
  return (request.params as Record<string, string>)[key] ?? "";
}

export function parsed<Shape>(shape: z.ZodType<Shape>, data: unknown): Shape {
  const fit = fitted(shape, data);
  if ("misfit" in fit) throw new Rejection(400, fit.misfit);
  return fit.value;
}

export function bytesOf(request: FastifyRequest): Buffer {
  if (Buffer.isBuffer(request.body) && request.body.length > 0) return request.body;
  throw new Rejection(400, "That file is empty.");
}

/** Offers the reply as a file to save. */
export function attach(reply: FastifyReply, title: string, extension: string, type: string): FastifyReply {
  const plain =
    title
      .normalize("NFKD")
      .match(/[a-z0-9]+/gi)
      ?.join("-") ?? "table";
  return reply.type(type).header("content-disposition", `attachment; filename="${plain}.${extension}"`);
}
