//! The files that a recipe can give, and the way that their bytes reach the page.

use std::io::{self, Write};

use hoofprint::Format;
use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::problem::{Result, to_page};
use crate::request::Request;

#[derive(Serialize, Tsify)]
pub struct Output {
    format: &'static str,
    extension: &'static str,
    /// Why the recipe cannot have it.
    #[tsify(optional)]
    refusal: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Outputs(Vec<Output>);

#[wasm_bindgen]
pub fn outputs(request: &Ts<Request>) -> Result<Ts<Outputs>> {
    let recipe = request.to_rust()?.opened()?;
    let output = |format: Format| Output {
        format: format.name(),
        extension: format.extension(),
        refusal: recipe.check_output(format).err().map(|error| error.message()),
    };
    to_page(&Outputs(Format::all().map(output).collect()))
}

#[wasm_bindgen(js_name = recipeFile)]
pub fn recipe_file(request: &Ts<Request>) -> Result<String> {
    Ok(request.to_rust()?.given()?.to_toml())
}

/// Hands bytes to a function of the page's, so that a file never lies whole in the engine's memory.
pub struct Sink(pub Function);

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = self.0.call1(&JsValue::NULL, &Uint8Array::from(bytes));
        taken.map(|_| bytes.len()).map_err(|_| io::Error::other("the page takes no more"))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
