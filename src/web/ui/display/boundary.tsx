import { Component, type ReactNode, Suspense } from "react";
import { Button } from "../controls/button.tsx";
import { Empty, Loading } from "./empty.tsx";

/** Waits for a lazy part, and keeps a fault in it from blanking the rest of the page. */
export class Boundary extends Component<{ children?: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
    return (
      <Empty title="This part could not be shown" action={<Button onClick={() => location.reload()}>Reload</Button>}>
        Nothing that was saved is lost. Reloading usually mends it.
      </Empty>
    );
  }
}
