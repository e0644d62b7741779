/** The entry point: which page each path shows. */

import "../ui/kit.ts";
import "../room/kit.ts";

import { Compass } from "lucide";
import { type ComponentChildren, type ComponentType, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { keepDevice } from "../net/device.ts";
import { CatalogueContext } from "../room/catalogue.ts";
import { LiveRegion } from "../ui/announce.tsx";
import { watchTaps } from "../ui/controls/tap-guard.ts";
import { Loading, Message } from "../ui/frames/page.tsx";
import { Broken, Unloaded } from "../ui/loading/broken.tsx";
import { useLoad } from "../ui/loading/load.ts";
import { route, startRouter } from "../ui/browser/router.ts";
import { readAddress } from "./address.ts";
import { readCode } from "./door/code.ts";
import { followRoute } from "./side-trips/following.ts";
import { JoinPage } from "./door/join.tsx";
import { TableBar } from "./side-trips/table-bar.tsx";
import { WatchPage } from "./door/watch.tsx";
import { HomePage } from "./home/home.tsx";
import { CATALOGUE } from "./registry.ts";

/** By the first part of the path. Each is given the rest of the path, and the query. */
const PAGES = new Map<string, (rest: string, query: URLSearchParams) => ComponentChildren>([
  ["", () => <HomePage />],
  [
    "join",
    (code, query) =>
      query.has("watch") ? <WatchPage code={readCode(code)} /> : <JoinPage code={readCode(code)} />,
  ],
  ["tv", (code) => <WatchPage code={readCode(code)} shared />],
  ["replay", (id) => <Lazy load={() => import("./replay/page.tsx")} rest={id} />],
  ["night", (id) => <Lazy load={() => import("./night/page.tsx")} rest={id} />],
  ["daily", (rest) => <Lazy load={() => import("./dailies/routes.tsx")} rest={rest} />],
  ["practice", (rest) => <Lazy load={() => import("./practice.tsx")} rest={rest} />],
  ["record", (rest) => <Lazy load={() => import("./record/page.tsx")} rest={rest} />],
  ["host", () => <Lazy load={() => import("./console/page.tsx")} rest="" />],
  ["about", () => <Lazy load={() => import("./home/about.tsx")} rest="" />],
]);

interface LazyProps {
  load(): Promise<{ default: ComponentType<{ rest: string }> }>;
  rest: string;
}

/** A page whose code is fetched only when it is visited. */
function Lazy({ load, rest }: LazyProps) {
  const { value: page, problem } = useLoad(load, null);
  if (problem) return <Unloaded />;
  return page ? <page.default rest={rest} /> : <Loading />;
}

function Route({ to }: { to: string }) {
  const [error] = useErrorBoundary((error) => console.error(error));
  if (error) return <Broken />;
  const address = readAddress(to);
  const page = PAGES.get(address.page);
  if (!page) {
    return (
      <Message
        icon={Compass}
        title="There’s no such page"
        text="Check the address, or start from the home page."
      />
    );
  }
  return <>{page(address.rest, address.query)}</>;
}

function App() {
  return (
    <CatalogueContext.Provider value={CATALOGUE}>
      <TableBar />
      <Route key={route.value} to={route.value} />
      <LiveRegion />
    </CatalogueContext.Provider>
  );
}

startRouter();
watchTaps();
keepDevice().then(() => {
  followRoute();
  render(<App />, document.getElementById("app")!);
});
