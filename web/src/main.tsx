import { render } from "preact";
import { App } from "./App";
import { askClerk } from "./engine/engine";
import { followAddress, notice } from "./state/address";
import { acceptDroppedFiles } from "./state/opening";
import { followRecipe } from "./state/session";
import { vocabulary } from "./state/words";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/controls.css";
import "./styles/result.css";
import "./styles/figure.css";

followAddress();
followRecipe();
acceptDroppedFiles();
askClerk((api) => api.vocabulary()).then(
  (words) => (vocabulary.value = words),
  () => (notice.value = "The explorer cannot start. It needs a recent browser with WebAssembly."),
);
render(<App />, document.body);
