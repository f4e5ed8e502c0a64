//! The library's errors, as the page is thrown them.

use hoofprint::Error;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    /// The words that suit the option's own field.
    message: String,
    /// The words with all that they are about, for anywhere else.
    in_full: String,
    #[tsify(optional)]
    option: Option<&'static str>,
    /// The expression at fault: what is before the fault, the fault, and what is after it.
    #[tsify(optional)]
    quote: Option<(String, String, String)>,
    #[tsify(optional)]
    missing_file: Option<String>,
    is_out_of_memory: bool,
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let quote = error.expression().zip(error.span()).and_then(|(text, span)| {
            let (before, after) = (text.get(..span.start)?, text.get(span.end..)?);
            Some((before.to_owned(), text.get(span)?.to_owned(), after.to_owned()))
        });
        Self {
            message: error.message(),
            in_full: error.to_string(),
            option: error.option(),
            quote,
            missing_file: error.missing_file().map(str::to_owned),
            is_out_of_memory: error.is_out_of_memory(),
        }
    }
}

/// What an exported function throws.
pub struct Thrown(JsValue);

pub type Result<T> = std::result::Result<T, Thrown>;

impl Thrown {
    /// The page has asked what it should not.
    pub fn misuse(message: &str) -> Self {
        Self(js_sys::TypeError::new(message).into())
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        to_page(&Problem::from(error)).map_or_else(|failure| failure, |it| Self(it.into()))
    }
}

impl From<tsify::Error> for Thrown {
    fn from(error: tsify::Error) -> Self {
        Self::misuse(&error.to_string())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

pub fn to_page<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>> {
    Ok(Ts::from_rust(value)?)
}
