//! A recipe as the page holds it, and the ways from one to another.

use hoofprint::{Command, Error, Monitor, Recipe, Style};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::problem::{Result, to_page};

#[derive(Clone, Default, Serialize, Deserialize, Tsify)]
pub struct Pairs(pub Vec<(String, String)>);

impl From<Vec<(&str, String)>> for Pairs {
    fn from(pairs: Vec<(&str, String)>) -> Self {
        Self(pairs.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    }
}

impl From<Recipe> for Pairs {
    fn from(recipe: Recipe) -> Self {
        recipe.pairs().into()
    }
}

#[derive(Clone, Deserialize, Tsify)]
pub struct Request {
    pub pairs: Pairs,
    /// The files that the pairs may name.
    #[tsify(type = "[string, Uint8Array][]")]
    files: Vec<(String, ByteBuf)>,
    /// The theme to draw in unless the pairs name one.
    theme: String,
}

impl Request {
    /// The recipe as it is edited.
    pub fn given(&self) -> std::result::Result<Recipe, Error> {
        Recipe::from_pairs(self.pairs.0.iter().map(|(key, value)| (key, value)))
    }

    /// The recipe with the files that it names.
    pub fn opened(&self) -> std::result::Result<Recipe, Error> {
        // A page is given files without their folders.
        let read = |path: &str| {
            let name = path.rsplit(['/', '\\']).next()?;
            self.files.iter().find(|(own, _)| own == name).map(|(_, bytes)| bytes.to_vec())
        };
        self.given()?.open(read, &Monitor::new())
    }

    pub fn style(&self, recipe: &Recipe) -> std::result::Result<Style, Error> {
        if recipe.pairs().iter().any(|(key, _)| *key == "theme") {
            return recipe.style();
        }
        recipe.clone().option("theme", &self.theme)?.style()
    }
}

#[wasm_bindgen(js_name = fromCommand)]
pub fn from_command(line: &str) -> Result<Ts<Pairs>> {
    to_page(&Recipe::from_command(line)?.into())
}

/// The recipe with what its recipes and pictures hold, in place of their names. It is checked,
/// unless it says that it needs a further file.
#[wasm_bindgen]
pub fn unpacked(request: &Ts<Request>) -> Result<Ts<Pairs>> {
    let recipe = request.to_rust()?.opened()?;
    let pairs = recipe.pairs();
    let has = |wanted: &str| pairs.iter().any(|(key, _)| *key == wanted);
    if has("needs-trace") || (has("needs-values") && !has("values")) {
        return to_page(&pairs.into());
    }
    recipe.warnings()?;
    // A trace's lines are read only as it is computed.
    if recipe.options()?.iter().any(|option| option.is_for_traces()) {
        recipe.compute(&Monitor::new())?;
    }
    to_page(&Recipe::from_command(&recipe.to_command()?)?.into())
}

#[wasm_bindgen(js_name = themeWithFont)]
pub fn theme_with_font(request: &Ts<Request>, name: &str) -> Result<String> {
    Ok(request.to_rust()?.opened()?.theme_with_font(name)?)
}

/// The recipe as one source of a comparison.
#[wasm_bindgen(js_name = asPanel)]
pub fn as_panel(request: &Ts<Request>) -> Result<Ts<Pairs>> {
    to_page(&Recipe::compare([request.to_rust()?.given()?]).into())
}

/// The inverse of [`as_panel`], for the value of one `source`.
#[wasm_bindgen(js_name = fromPanel)]
pub fn from_panel(source: &str) -> Result<Ts<Pairs>> {
    let compared = Recipe::from_pairs([("command", "compare"), ("source", source)])?;
    to_page(&compared.sources().first().cloned().map(Pairs::from).unwrap_or_default())
}

#[wasm_bindgen]
pub fn random(seed: u32) -> Result<Ts<Pairs>> {
    to_page(&Recipe::random(seed.into(), &Monitor::new())?.into())
}

#[wasm_bindgen]
pub fn recast(request: &Ts<Request>, command: &str) -> Result<Ts<Pairs>> {
    let command = Command::all().find(|it| it.name() == command).unwrap_or_default();
    to_page(&request.to_rust()?.opened()?.recast(command)?.into())
}

#[wasm_bindgen]
pub fn preview(request: &Ts<Request>) -> Result<Option<Ts<Pairs>>> {
    let preview = request.to_rust()?.opened()?.preview()?;
    preview.map(|recipe| to_page(&recipe.into())).transpose()
}

#[wasm_bindgen(js_name = computesLike)]
pub fn computes_like(one: &Ts<Request>, other: &Ts<Request>) -> Result<bool> {
    Ok(one.to_rust()?.opened()?.computes_like(&other.to_rust()?.opened()?))
}
