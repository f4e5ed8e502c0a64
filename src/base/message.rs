//! Text in which the names of options stay data until it is shown.

use std::fmt;

use super::option_name::OptionName;

#[derive(Clone, Debug)]
enum Fragment {
    Text(String),
    Option(OptionName),
}

/// Words and the names of options, in order. It displays with each option as its flag.
#[derive(Clone, Debug, Default)]
pub(crate) struct Message(Vec<Fragment>);

/// Joins texts, names of options and other messages into a [`Message`].
macro_rules! message {
    ($($part:expr),+ $(,)?) => {
        $crate::base::message::Message::default()$(.and($part))+
    };
}
pub(crate) use message;

impl Message {
    /// This message with `more` after it.
    pub(crate) fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// The options that it names.
    pub(super) fn options(&self) -> impl Iterator<Item = OptionName> {
        self.0.iter().filter_map(|fragment| match fragment {
            Fragment::Option(option) => Some(*option),
            Fragment::Text(_) => None,
        })
    }

    /// The text, with each option as `spell` writes it.
    pub(super) fn worded(&self, spell: impl Fn(OptionName) -> String) -> String {
        let each = self.0.iter().map(|fragment| match fragment {
            Fragment::Text(text) => text.clone(),
            Fragment::Option(option) => spell(*option),
        });
        each.collect()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Fragment::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<OptionName> for Message {
    fn from(option: OptionName) -> Self {
        Self(vec![Fragment::Option(option)])
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.worded(|option| option.to_string()))
    }
}
