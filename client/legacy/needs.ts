/** What the build takes out of the styles, for the layer to work out in the page. */

export interface Needs {
  containers: Container[];
  formulas: Formula[];
  queries: Query[];
  relations: Relation[];
}

/** A rule with a `container-type`. The layer gives its elements `--_cqw` and `--_cqh`. */
export interface Container {
  selector: string;
  name: string;
  hasHeight: boolean;
}

/** A `min()`, `max()` or `clamp()`. Its text is in `${variable}-of`, and its answer in `variable`. */
export interface Formula {
  selector: string;
  pseudo: string;
  property: string;
  variable: string;
}

/** The rules of one `@container`. They apply to the elements that the layer gives `attribute`. */
export interface Query {
  selector: string;
  attribute: string;
  /** Empty for the nearest container of any name. */
  container: string;
  join: "and" | "or";
  tests: Test[];
}

export interface Test {
  feature: "width" | "height" | "aspect-ratio";
  is: "<" | "<=" | ">=" | ">";
  value: number;
}

/** A `selector:has(relative)`. The layer gives `attribute` to the elements that match it. */
export interface Relation {
  selector: string;
  relative: string;
  attribute: string;
}
