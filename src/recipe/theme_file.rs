//! Themes as text: a name, a theme file, or the inline table that a picture stores.

use toml::de::{DeTable, DeValue};
use toml_writer::ToTomlValue;

use super::toml_text::Toml;
use super::values;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::names::{self, Choice};
use crate::draw::Color;
use crate::figure::{CustomTheme, Font, Theme};

/// What a picture stores in place of `font`.
const NEEDS_FONT: &str = "needs-font";

/// One key of a theme.
struct ThemeKey {
    name: &'static str,
    read: fn(&mut CustomTheme, &DeValue) -> Result<()>,
    /// Its value as TOML, if it has one.
    write: fn(&CustomTheme) -> Option<String>,
}

/// Declares the key of a field of the chosen colours.
macro_rules! key {
    ($field:ident, $read:expr, $write:expr) => {
        ThemeKey {
            name: stringify!($field),
            read: |theme, value| $read(value).map(|read| theme.colors.$field = read.into()),
            write: |theme| $write(&theme.colors.$field),
        }
    };
}

const KEYS: [ThemeKey; 12] = [
    ThemeKey {
        name: "base",
        read: |theme, value| Theme::named(string(value)?).map(|base| theme.base = base),
        write: |theme| Some(format!("'{}'", theme.base.name())),
    },
    key!(background, background, spell_one),
    key!(text, color, spell_one),
    key!(accent, color, spell_one),
    key!(board, color, spell_one),
    key!(ramp, colors, spell_many),
    key!(players, colors, spell_many),
    key!(start, color, spell_one),
    key!(end, color, spell_one),
    key!(blockers, color, spell_one),
    key!(unvisited, color, spell_one),
    ThemeKey {
        name: "font",
        read: |theme, value| string(value).map(|file| theme.font = Some(Font::File(file.into()))),
        write: |_| None,
    },
];

fn string<'a>(value: &'a DeValue) -> Result<&'a str> {
    let kind = value.type_str();
    value.as_str().ok_or_else(|| Error::request(format!("write text in quotes, not a TOML {kind}")))
}

fn background(value: &DeValue) -> Result<Color> {
    values::background(string(value)?)
}

fn color(value: &DeValue) -> Result<Color> {
    let text = string(value)?;
    Color::parse(text).map_err(|error| error.at(format!("`{text}` is no colour")))
}

fn colors(value: &DeValue) -> Result<Vec<Color>> {
    match value.as_array() {
        Some(list) if (1..=limits::THEME_COLORS).contains(&list.len()) => {
            list.iter().map(|item| color(item.get_ref())).collect()
        }
        _ => Err(Error::request(format!(
            "write a list of 1 to {} colours, such as [\"navy\", \"#ff9f1c\"]",
            limits::THEME_COLORS
        ))),
    }
}

fn spell_color(color: &Color) -> String {
    format!("'{}'", values::spell_background(*color))
}

fn spell_one(color: &Option<Color>) -> Option<String> {
    color.as_ref().map(spell_color)
}

fn spell_many(colors: &[Color]) -> Option<String> {
    let each: Vec<String> = colors.iter().map(spell_color).collect();
    (!each.is_empty()).then(|| format!("[{}]", each.join(", ")))
}

/// Sets the key `name` of `theme`.
fn set(theme: &mut CustomTheme, name: &str, value: &DeValue) -> Result<()> {
    if name == NEEDS_FONT {
        theme.font = Some(Font::Needed(string(value)?.replace(char::is_control, " ")));
        return Ok(());
    }
    let key = names::find("theme key", name, KEYS.iter().map(|key| (key.name, key)))?;
    (key.read)(theme, value).map_err(|error| error.at(key.name))
}

impl CustomTheme {
    /// Reads a theme file. The library opens no files: if it names a [font](Self::font_file), give
    /// that file's bytes to [`Self::font`].
    ///
    /// ```
    /// let theme = hoofprint::CustomTheme::from_toml("base = 'light'\nfont = 'Serif.otf'")?;
    /// assert_eq!(theme.font_file(), Some("Serif.otf"));
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not TOML, or a key or a value is wrong. The message gives the line.
    pub fn from_toml(text: &str) -> Result<Self> {
        let (toml, root) = Toml::parse(text)?;
        if root.is_empty() {
            return Err(Error::request(
                "this theme is empty; give it a key such as base = \"dark\"",
            ));
        }
        let mut theme = Self::default();
        for (key, value) in &root {
            let read = set(&mut theme, key.get_ref(), value.get_ref());
            read.map_err(|error| toml.locate(error, key.span()))?;
        }
        Ok(theme)
    }
}

/// Whether the value of `--theme` is the name of a file.
pub(crate) fn is_file(text: &str) -> bool {
    !is_table(text) && text.contains(['.', '/', '\\'])
}

fn is_table(text: &str) -> bool {
    text.starts_with('{')
}

/// The theme of a name or an inline table.
pub(super) fn read(text: &str) -> Result<CustomTheme> {
    if !is_table(text) {
        let named = Theme::named(text).map(CustomTheme::new);
        return named.map_err(|error| error.and(", or give a FILE.toml"));
    }
    let not_toml = |error: toml::de::Error| {
        Error::request(format!("this is not a valid TOML table: {}", error.message()))
    };
    let value = DeValue::parse(text).map_err(not_toml)?;
    let mut theme = CustomTheme::default();
    for (key, value) in value.get_ref().as_table().into_iter().flat_map(DeTable::iter) {
        set(&mut theme, key.get_ref(), value.get_ref())?;
    }
    Ok(theme)
}

/// Whether the value of `--theme` is a file, or a table that names the file of a font.
pub(super) fn needs_file(text: &str) -> bool {
    is_file(text) || read(text).is_ok_and(|theme| theme.font_file().is_some())
}

/// The inverse of [`read`]. Of a font it keeps only the name.
pub(super) fn spell(theme: &CustomTheme) -> String {
    let font = theme.face().map(|face| format!("{NEEDS_FONT} = {}", face.name().to_toml_value()));
    spell_colors_and(theme, font)
}

/// The colours of `theme`, with the font in the file `name`.
pub(super) fn spell_with_font(theme: &CustomTheme, name: &str) -> String {
    spell_colors_and(theme, Some(format!("font = {}", name.to_toml_value())))
}

fn spell_colors_and(theme: &CustomTheme, font: Option<String>) -> String {
    let field = |key: &ThemeKey| Some(format!("{} = {}", key.name, (key.write)(theme)?));
    let fields: Vec<String> = KEYS.iter().filter_map(field).chain(font).collect();
    match fields.len() {
        1 => theme.base.name().to_owned(),
        _ => format!("{{ {} }}", fields.join(", ")),
    }
}
