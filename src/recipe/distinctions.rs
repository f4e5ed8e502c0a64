//! The options in which the panels of a comparison differ, beyond those of a rule.

use super::command::Command;
use super::options;
use super::settings::Settings;
use crate::compute::{Kind, Subject};
use crate::figure::Style;

/// `style`, with a style for each panel of `subject` that holds those options. A figure has words
/// of its own for a rule, and this way needs none for any other kind of subject.
pub(super) fn distinguished(subject: &Subject, style: &Style) -> Style {
    let Kind::Comparison(subjects) = &subject.kind else { return style.clone() };
    let all: Vec<Settings> = subjects.iter().map(Settings::of).collect();
    let panels = all.iter().enumerate().map(|(place, own)| {
        let mut style = style.of_panel(place);
        if subjects[place].family().is_none() {
            // A subject does not keep how its trace was read.
            let options = options::deciding(own)
                .filter(|option| !option.is_for_traces())
                .filter(|option| options::varied(option.name(), Command::Sweep).is_none());
            let differing = options.filter_map(|option| {
                let value = (option.write)(own).pop()?;
                let mut fellows = all.iter().filter(|other| other.command() == own.command());
                fellows
                    .any(|other| (option.write)(other).first() != Some(&value))
                    .then_some((option.name(), value))
            });
            style.distinctions = differing.collect();
        }
        style
    });
    Style { panels: panels.collect(), ..style.clone() }
}
