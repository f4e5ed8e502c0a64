//! Links from a gallery's page to an explorer, in the format of docs/explorer.md.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::base::error::{Error, Result};
use crate::cli::load::Request;
use crate::recipe::Recipe;

/// What a link's values encode. The signs that rules are full of stay readable.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b' ')
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b',')
    .remove(b':')
    .remove(b'=')
    .remove(b'(')
    .remove(b')');

/// The address of an explorer: relative, or http or https.
pub(super) struct Explorer(String);

impl Explorer {
    pub(super) fn at(address: &str) -> Result<Self> {
        let address = address.trim();
        let lowered = address.to_ascii_lowercase();
        let on_the_web = ["http://", "https://"].iter().find_map(|it| lowered.strip_prefix(it));
        let has_scheme = address.split(['/', '?']).next().is_some_and(|first| first.contains(':'));
        let is_relative = !has_scheme && !address.starts_with("//");
        // A browser drops control characters and takes `\` for `/`, so it would see another address.
        let is_plain = !address.contains(|sign: char| sign.is_control() || sign == '\\');
        if address.contains('#') {
            return Err(Error::request("explorer: leave out the # and what follows it"));
        }
        if is_plain && on_the_web.map_or(is_relative && !address.is_empty(), |it| !it.is_empty()) {
            return Ok(Self(address.to_owned()));
        }
        Err(Error::request(
            "explorer: write a relative address, such as \"explorer.html\", or one that begins \
             with https:// or http://",
        ))
    }

    /// The link that opens the picture of `request`.
    pub(super) fn link(&self, request: &Request) -> Result<String> {
        // The command is the shorter, but may name recipes and themes that a reader does not have.
        let recipe = if request.naming.files.is_empty() {
            Recipe::from_command(&request.plan.command_line())?
        } else {
            Recipe::from_toml(&request.plan.stored())?
        };
        let pair = |(key, value): &(&str, String)| {
            format!("{key}={}", utf8_percent_encode(value, ENCODED)).replace(' ', "+")
        };
        Ok(format!("{}#{}", self.0, recipe.pairs().iter().map(pair).collect::<Vec<_>>().join("&")))
    }
}
