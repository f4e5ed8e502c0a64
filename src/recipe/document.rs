//! Recipes as TOML, in and out.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::given::Recipe;
use super::option::{BETWEEN_REPEATS, Form};
use super::options::{self, VARY};
use super::settings::Command;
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
pub(crate) type Field<'a> = (&'a Spanned<std::borrow::Cow<'a, str>>, &'a Spanned<DeValue<'a>>);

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

    /// Reads `table` as a recipe. Fields named in `others` are the caller's, and are handed back.
    pub(crate) fn recipe<'t>(
        &self,
        table: &'t DeTable<'t>,
        others: &[&'static str],
    ) -> Result<(Recipe, Vec<Field<'t>>)> {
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
            let read = options::named(&name, &known).and_then(|option| {
                let text = spelled(value.get_ref(), &name)?;
                match (option, name.as_str()) {
                    (Some(option), _) => {
                        recipe.set(option, &text).map_err(|e| e.at(option.name))?
                    }
                    (None, SOURCE_KEY) => recipe.source = Some(text),
                    (None, TRACE_KEY) => recipe.needs_trace = super::values::switch(&text)?,
                    (None, _) => check_version(value.get_ref())?,
                }
                Ok(())
            });
            read.map_err(|error| self.locate(error, key.span()))?;
        }
        // A list of one name is that source, unless a comparison is asked for.
        if recipe.command() == Some(Command::Compare) {
            recipe.panels.extend(recipe.source.take().as_deref().map(Recipe::panel));
        } else if let [Recipe { name: Some(name), .. }] = &recipe.panels[..] {
            recipe.source = Some(name.clone());
            recipe.panels.clear();
        }
        Ok((recipe, left))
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

fn check_version(value: &DeValue) -> Result<()> {
    match words::parse_count(&spelled(value, VERSION_KEY)?)? {
        1..=FORMAT_VERSION => Ok(()),
        other => Err(Error::request(format!(
            "this hoofprint reads format versions up to {FORMAT_VERSION}, not {other}; install a later one"
        ))),
    }
}

/// A TOML value of `key` as it would be typed after the flag.
pub(crate) fn spelled(value: &DeValue, key: &str) -> Result<String> {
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
    if key == VARY.name
        && let Some(table) = value.as_table()
    {
        return spelled_variation(table);
    }
    let form = options::all().find(|option| option.name == key).map(|option| option.form);
    let (items, separator) = match (value.as_array(), form) {
        (None, _) | (_, Some(Form::Text)) => return scalar(value),
        (Some(items), Some(Form::Parts(separator))) => (items, separator),
        (Some(items), Some(Form::Repeated)) => (items, BETWEEN_REPEATS),
        (Some(items), _) => (items, ","),
    };
    let items: Vec<String> =
        items.iter().map(|item| scalar(item.get_ref())).collect::<Result<_>>()?;
    Ok(items.join(separator))
}

/// The keys `vary.NAME`, as the values of the repeated option.
fn spelled_variation(table: &DeTable) -> Result<String> {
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
    Ok(lines.join(BETWEEN_REPEATS))
}

/// One line of TOML. It is all ASCII, so every picture format can carry it.
pub(super) fn line(key: &str, value: &str) -> String {
    format!("{key} = {}\n", literal(value))
}

/// The same for the values of a repeated option.
pub(super) fn array_line(key: &str, values: &str) -> String {
    let items: Vec<String> = values.split_terminator(BETWEEN_REPEATS).map(literal).collect();
    format!("{key} = [{}]\n", items.join(", "))
}

/// Whether `value` is a number or a switch's value, which need no quotes.
pub(super) fn is_bare(value: &str) -> bool {
    matches!(value, "true" | "false") || value.parse::<i64>().is_ok_and(|n| n.to_string() == value)
}

fn literal(value: &str) -> String {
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
