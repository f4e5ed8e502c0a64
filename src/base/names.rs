//! Looks a user's word up in a table, and says what would be right when it is not there.

use super::error::{Error, Result};

/// Beyond this many names, an error gives only the nearest.
const MOST_LISTED: usize = 24;
/// Jaro-Winkler similarity from which a name is offered as the one meant.
const NEAR_ENOUGH: f64 = 0.8;

/// The form in which names are compared: any letter case, with `_` or a space for `-`.
pub(crate) fn normal(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-")
}

/// The entry of `table` that `word` names. `kind` is what the entries are, such as "board".
pub(crate) fn find<T>(
    kind: &str,
    word: &str,
    table: impl IntoIterator<Item = (&'static str, T)>,
) -> Result<T> {
    let wanted = normal(word);
    let mut names = Vec::new();
    for (name, entry) in table {
        if name == wanted {
            return Ok(entry);
        }
        names.push(name);
    }
    Err(Error::request(unknown(kind, word, &names)))
}

/// Says that `word` is none of `names`, and what would be right.
pub(crate) fn unknown(kind: &str, word: &str, names: &[&str]) -> String {
    let mut message = format!("there is no {kind} `{}`", word.trim());
    let nearest = nearest(&normal(word), names);
    if let Some(nearest) = nearest {
        message += &format!(" (did you mean `{nearest}`?)");
    }
    if names.len() <= MOST_LISTED || nearest.is_none() {
        message += &format!("; choose from {}", names.join(", "));
    }
    message
}

fn nearest<'a>(word: &str, names: &[&'a str]) -> Option<&'a str> {
    let scored = names.iter().map(|name| (strsim::jaro_winkler(word, name), *name));
    let (score, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score >= NEAR_ENOUGH).then_some(name)
}

/// A closed set of values that users choose from by name.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    /// What the values are, for errors.
    const KIND: &'static str;
    /// Every value under its name.
    const ALL: &'static [(&'static str, Self)];

    fn named(word: &str) -> Result<Self> {
        find(Self::KIND, word, Self::ALL.iter().copied())
    }

    fn name(self) -> &'static str {
        Self::ALL.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|(name, _)| *name).collect()
    }
}

/// Declares an enum whose values users choose by name, each name beside its value.
macro_rules! choice {
    (
        $(#[$about:meta])*
        $visibility:vis enum $name:ident as $kind:literal {
            $($(#[$meaning:meta])* $value:ident = $word:literal,)+
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        $visibility enum $name {
            $($(#[$meaning])* $value,)+
        }

        impl $crate::base::names::Choice for $name {
            const KIND: &'static str = $kind;
            const ALL: &'static [(&'static str, Self)] = &[$(($word, Self::$value)),+];
        }
    };
}
pub(crate) use choice;
