//! The language that a picture is in.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::str::FromStr;
use std::sync::Arc;

use super::file::OwnLanguage;
use super::messages::{ENGLISH, ENGLISH_FILE, GERMAN, GERMAN_FILE, Messages};
use super::wording::Wording;
use crate::base::error::{Error, Result};
use crate::base::names;

/// What a picture stores before the name of the file that its words came from.
const NEEDS_FILE: &str = "needs-file:";

/// The language of every word and number in a picture: English, German, or your own messages.
///
/// It parses from `en` and `de`.
///
/// ```
/// use hoofprint::{Figure, Language, Rule, Style, Walk};
///
/// let walk = Walk::new(&Rule::new())?;
/// let figure = Figure::new(walk.clone(), &Style::new().language(Language::GERMAN))?;
/// assert_eq!(figure.title(), "Ein Springer, gefangen nach 2.015 Zügen");
///
/// let messages = "title-trapped = Ingesloten na { $steps } zetten\nnumber-separator = .";
/// let dutch = Language::from_fluent("nl.ftl", messages)?;
/// assert!(dutch.warning().is_some());
/// let figure = Figure::new(walk, &Style::new().language(dutch))?;
/// assert_eq!(figure.title(), "Ingesloten na 2.015 zetten");
/// # Ok::<(), hoofprint::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Language(LanguageSource);

#[derive(Clone, Default)]
enum LanguageSource {
    #[default]
    English,
    German,
    /// Messages never change once they are read, so no panic can leave them half made.
    Own(Arc<AssertUnwindSafe<OwnLanguage>>),
    /// The name of the file that a picture was drawn with. English stands in for it.
    Needed(String),
}

impl Language {
    /// The default.
    pub const ENGLISH: Self = Self(LanguageSource::English);
    /// Translated by a model.
    pub const GERMAN: Self = Self(LanguageSource::German);

    const BUILT_IN: [(&'static str, Self); 2] = [("en", Self::ENGLISH), ("de", Self::GERMAN)];

    /// Reads `messages` in Fluent's syntax, such as a translation of [`Self::messages`]. What they
    /// lack is English. A picture says that it needs the file `name`.
    ///
    /// # Errors
    /// If the syntax is wrong, or the text is past a limit. The message gives the line.
    pub fn from_fluent(name: &str, messages: &str) -> Result<Self> {
        Ok(Self(LanguageSource::Own(Arc::new(AssertUnwindSafe(OwnLanguage::read(
            name, messages,
        )?)))))
    }

    /// Its messages in Fluent's syntax, ready to be translated.
    pub fn messages(&self) -> &str {
        match &self.0 {
            LanguageSource::English | LanguageSource::Needed(_) => ENGLISH_FILE,
            LanguageSource::German => GERMAN_FILE,
            LanguageSource::Own(own) => &own.text,
        }
    }

    /// Its BCP 47 tag, such as `de`.
    pub(crate) fn tag(&self) -> String {
        self.read().tag()
    }

    /// Which messages are English because they are missing or wrong. The wording may change.
    pub fn warning(&self) -> Option<String> {
        match &self.0 {
            LanguageSource::English | LanguageSource::German => None,
            LanguageSource::Own(own) => own.warning.clone(),
            LanguageSource::Needed(name) => Some(format!(
                "this picture needs the language file {name}, and is drawn in English instead; \
                 give that file with --language"
            )),
        }
    }

    /// The names of those that are built in.
    pub(crate) fn names() -> Vec<&'static str> {
        Self::BUILT_IN.map(|(name, _)| name).to_vec()
    }

    /// Whether the value of `--language` is the name of a file.
    pub(crate) fn is_file(text: &str) -> bool {
        !text.starts_with(NEEDS_FILE) && text.contains(['.', '/', '\\'])
    }

    /// The user's words in it, which may have letters that no font has.
    pub(crate) fn own_lines(&self) -> impl Iterator<Item = &str> {
        let text = if let LanguageSource::Own(own) = &self.0 { own.text.as_str() } else { "" };
        text.lines().filter(|line| !line.starts_with('#'))
    }

    /// Whether there is a message called `name`, for those that only some things have.
    pub(crate) fn knows(name: &str) -> bool {
        ENGLISH.has(name)
    }

    fn read(&self) -> &Messages {
        match &self.0 {
            LanguageSource::English | LanguageSource::Needed(_) => &ENGLISH,
            LanguageSource::German => &GERMAN,
            LanguageSource::Own(own) => &own.messages,
        }
    }

    pub(crate) fn say(&self, wording: &Wording) -> String {
        self.read().say(wording, None)
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.strip_prefix(NEEDS_FILE) {
            Some(name) => Ok(Self(LanguageSource::Needed(name.replace(char::is_control, " ")))),
            None => names::find("language", text, Self::BUILT_IN)
                .map_err(|error| error.and(", or give a FILE.ftl")),
        }
    }
}

/// What a picture stores. Of your own messages it keeps only the name of their file.
impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            LanguageSource::Own(own) => write!(formatter, "{NEEDS_FILE}{}", own.name),
            LanguageSource::German => formatter.write_str("de"),
            LanguageSource::English | LanguageSource::Needed(_) => formatter.write_str("en"),
        }
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Language({self})")
    }
}
