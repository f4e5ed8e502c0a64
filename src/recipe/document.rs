//! Recipes as TOML, in and out.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::given::Recipe;
use super::option::{OptionInfo, OptionKind};
use super::options;
use super::toml_text::Toml;
use super::variation::quoted;
use crate::base::error::{Error, Result};
use crate::base::words;

/// The version of the stored form. Raise it only together with a migration from the one before.
pub(crate) const FORMAT_VERSION: u64 = 1;
pub(crate) const VERSION_KEY: &str = "format-version";
pub(super) const TRACE_KEY: &str = "needs-trace";
pub(crate) const SOURCE_KEY: &str = "source";

/// A key with its value, both knowing their place in the text.
pub(crate) type KeyValue<'a> = (&'a Spanned<std::borrow::Cow<'a, str>>, &'a Spanned<DeValue<'a>>);

/// A parsed TOML text.
pub(crate) struct Document<'a> {
    toml: Toml<'a>,
    pub(crate) root: DeTable<'a>,
}

impl<'a> Document<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self> {
        let (toml, root) = Toml::parse(text)?;
        let document = Self { toml, root };
        // The version comes first: a later format's keys would only get misleading errors.
        if let Some(version) = document.root.get(VERSION_KEY) {
            check_version(version.get_ref()).map_err(|e| document.locate(e, version.span()))?;
        }
        Ok(document)
    }

    /// The line, from 1, that holds the byte at `offset`.
    #[cfg(feature = "cli")]
    pub(crate) fn line_of(&self, offset: usize) -> usize {
        self.toml.line_of(offset)
    }

    /// Puts the line of `span` in front of `error`, and quotes it.
    pub(crate) fn locate(&self, error: Error, span: Range<usize>) -> Error {
        self.toml.locate(error, span)
    }

    /// Reads `table` as a recipe. Keys named in `others` are the caller's, and are handed back.
    pub(crate) fn recipe<'t>(
        &self,
        table: &'t DeTable<'t>,
        others: &[&'static str],
    ) -> Result<(Recipe, Vec<KeyValue<'t>>)> {
        let (mut recipe, mut left, mut seen) = (Recipe::empty(), Vec::new(), Vec::new());
        for (key, value) in table {
            let name = options::spelling(key.get_ref());
            if seen.contains(&name) {
                return Err(self.locate(
                    Error::request(format!("`{name}` is set twice; keep one")),
                    key.span(),
                ));
            }
            seen.push(name.clone());
            if others.contains(&name.as_str()) {
                left.push((key, value));
                continue;
            }
            if let (SOURCE_KEY, Some(sources)) = (name.as_str(), value.get_ref().as_array()) {
                recipe.panels = sources.iter().map(|it| self.panel(it)).collect::<Result<_>>()?;
                continue;
            }
            let known = [others, &[SOURCE_KEY, VERSION_KEY, TRACE_KEY]].concat();
            let read = options::of_key(&name, &known).and_then(|option| {
                let texts = texts(value.get_ref(), &name)?;
                match (option, name.as_str()) {
                    (Some(option), _) => {
                        recipe.set(option, &texts).map_err(|e| e.at(option.name()))?
                    }
                    (None, SOURCE_KEY) => recipe.source = Some(texts.concat()),
                    (None, TRACE_KEY) => {
                        recipe.needs_trace = super::values::switch(&texts.concat())?
                    }
                    (None, _) => check_version(value.get_ref())?,
                }
                Ok(())
            });
            read.map_err(|error| self.locate(error, key.span()))?;
        }
        Ok((recipe.with_sources_settled(), left))
    }

    /// One of a list of sources: a name, or a recipe as a table.
    fn panel(&self, source: &Spanned<DeValue>) -> Result<Recipe> {
        match source.get_ref() {
            DeValue::Table(table) => Ok(self.recipe(table, &[])?.0),
            name => match spelled(name, SOURCE_KEY) {
                Ok(name) => Ok(Recipe::panel(&name)),
                Err(error) => Err(self.locate(error, source.span())),
            },
        }
    }
}

/// The recipe that `text` spells as an inline table. `None` if it is no such table.
pub(super) fn inline_recipe(text: &str) -> Option<Result<Recipe>> {
    let DeValue::Table(root) = DeValue::parse(text).ok()?.into_inner() else { return None };
    let document = Document { toml: Toml::of(text), root };
    Some(document.recipe(&document.root, &[]).map(|(recipe, _)| recipe))
}

/// The texts of a key that holds one or a list of them.
pub(crate) fn one_or_many((key, value): KeyValue) -> Result<Vec<String>> {
    let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items);
    items.iter().map(|item| spelled(item.get_ref(), key.get_ref())).collect()
}

fn check_version(value: &DeValue) -> Result<()> {
    match words::parse_count(&spelled(value, VERSION_KEY)?)? {
        1..=FORMAT_VERSION => Ok(()),
        other => Err(Error::request(format!(
            "this hoofprint reads format versions up to {FORMAT_VERSION}, not {other}; install a later one"
        ))),
    }
}

/// A TOML value of `key` as it would be typed after the flag, with a line for each if there are several.
pub(crate) fn spelled(value: &DeValue, key: &str) -> Result<String> {
    Ok(texts(value, key)?.join("\n"))
}

/// A TOML value of `key` as it would be typed after each flag. Only an option that repeats has several.
fn texts(value: &DeValue, key: &str) -> Result<Vec<String>> {
    let scalar = |value: &DeValue| match value {
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Integer(number) => Ok(i128::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.as_str().to_owned(), |number| number.to_string())),
        DeValue::Float(number) => Ok(number.as_str().to_owned()),
        DeValue::Boolean(switch) => Ok(switch.to_string()),
        other => Err(Error::request(format!(
            "{key}: write text in quotes, a number, true or false here, not a TOML {}",
            other.type_str()
        ))),
    };
    let scalars = |items: &[Spanned<DeValue>]| -> Result<Vec<String>> {
        items.iter().map(|item| scalar(item.get_ref())).collect()
    };
    let option = OptionInfo::all().find(|option| option.name() == key);
    let kind = option.map(OptionInfo::kind);
    match (value, kind.map_or(Some(","), OptionKind::separator)) {
        (DeValue::Table(table), _) if kind == Some(OptionKind::Variation) => {
            spelled_variation(table)
        }
        (DeValue::Array(items), _) if option.is_some_and(OptionInfo::repeats) => scalars(items),
        (DeValue::Array(items), Some(separator)) => Ok(vec![scalars(items)?.join(separator)]),
        _ => Ok(vec![scalar(value)?]),
    }
}

/// The keys `vary.NAME`, as the values of the repeated option.
fn spelled_variation(table: &DeTable) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for (name, values) in table {
        let name = name.get_ref().as_ref();
        let values = match values.get_ref().as_array() {
            Some(items) => {
                let each = items.iter().map(|item| Ok(quoted(&spelled(item.get_ref(), name)?)));
                each.collect::<Result<Vec<_>>>()?.join(" ")
            }
            None => spelled(values.get_ref(), name)?.replace('\n', " "),
        };
        lines.push(format!("{name}={values}"));
    }
    Ok(lines)
}

/// One line of TOML. It is all ASCII, so every picture format can carry it.
pub(super) fn line(key: &str, value: &str) -> String {
    format!("{key} = {}\n", literal(value))
}

/// The same for the values of a repeated option.
pub(super) fn array_line(key: &str, values: &[String]) -> String {
    let items: Vec<String> = values.iter().map(|value| literal(value)).collect();
    format!("{key} = [{}]\n", items.join(", "))
}

/// Whether `value` is a number or a switch's value, which need no quotes.
pub(super) fn is_bare(value: &str) -> bool {
    matches!(value, "true" | "false") || value.parse::<i64>().is_ok_and(|n| n.to_string() == value)
}

/// `value` as TOML, all in ASCII.
pub(super) fn literal(value: &str) -> String {
    if is_bare(value) {
        return value.to_owned();
    }
    // The crate has no ASCII mode, so it quotes the text with a mark for each other character.
    const MARK: &str = "\u{fffd}";
    let is_other = |letter: char| !matches!(letter, ' '..='~');
    let marked = value.replace(is_other, MARK);
    let quoted = TomlStringBuilder::new(&marked).as_basic().to_toml_value();
    let escapes =
        value.chars().filter(|letter| is_other(*letter)).map(|letter| match u32::from(letter) {
            code @ ..=0xffff => format!("\\u{code:04X}"),
            code => format!("\\U{code:08X}"),
        });
    let ends = escapes.chain([String::new()]);
    quoted.split(MARK).zip(ends).fold(String::new(), |line, (plain, end)| line + plain + &end)
}
