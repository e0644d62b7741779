import { Component, type ComponentType, type FunctionComponent } from "preact";

/** A component that its parent redraws only when a prop is another value than it was. */
export function memo<Props extends object>(Draw: FunctionComponent<Props>): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props) {
      const names = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
      return names.some((name) => this.props[name] !== next[name]);
    }

    render() {
      return <Draw {...this.props} />;
    }
  };
}
