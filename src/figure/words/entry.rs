//! The words of an OEIS entry: its name, its authors and what its terms are.

use super::formula::is_variable;
use super::keys;
use super::names::ArmyName;
use super::phrase::{Phrase, list, say};
use crate::compute::Terms;
use crate::figure::language::{Joint, Language, Wording};
use crate::figure::style::{Authors, Credit};
use crate::rule::expression::{Node, Operator};
use crate::rule::{Key, Rule};

/// The name of the entry with this A-number.
#[derive(Clone)]
pub(crate) struct EntryName(pub(crate) String);

impl EntryName {
    /// That of the entry in `credit`, unless the figure shows only one walk of its sweep.
    pub(crate) fn of(credit: &Credit) -> Option<Self> {
        credit.is_whole.then(|| Self(credit.id.clone()))
    }
}

impl Phrase for EntryName {
    fn wording(&self) -> Wording {
        say!(format!("entry-{}", self.0))
    }
}

pub(crate) fn authors(Authors { names, after }: &Authors) -> Wording {
    let authors = list(names, Joint::And);
    if after.is_empty() {
        authors
    } else {
        say!("credit-after", authors, others = list(after, Joint::And))
    }
}

impl Credit {
    /// The player whose squares its entry lists, or 0 for the empty ones.
    pub(crate) fn player(&self) -> Option<usize> {
        let Node::Binary(column, Operator::Equal, value) = self.query.filter.as_ref()?.tree()
        else {
            return None;
        };
        let Node::Number(player) = **value else { return None };
        is_variable(column, "player").then_some(player as usize)
    }
}

/// The entry's own message of this `kind`, if it has one.
fn own(kind: &str, credit: &Credit, armies: &[ArmyName]) -> Option<Wording> {
    let name = format!("{kind}-{}", credit.id);
    let [first, second] = [0, 1].map(|index| armies.get(index).and_then(|army| army.player));
    Language::knows(&name).then(|| say!(name, first, second))
}

/// The title that tells an entry from the others that are about the same placement of `armies`.
pub(super) fn title(credit: &Credit, armies: &[ArmyName]) -> Option<Wording> {
    own("title", credit, armies).or_else(|| match credit.player()? {
        0 => Some(say!("title-empty")),
        number => {
            let ArmyName { player, piece } = armies.get(number - 1)?;
            Some(say!("title-army", player = (*player)?, piece))
        }
    })
}

/// The sentence that tells what the terms of an entry are, unless they are just the squares or the
/// values that are drawn. `armies` are those of a placement.
pub(super) fn terms(credit: &Credit, rule: &Rule, armies: &[ArmyName]) -> Option<Wording> {
    if let Some(own) = own("terms", credit, armies) {
        return Some(own);
    }
    Some(match (&credit.query.terms, credit.player()) {
        (_, Some(0)) => say!("terms-empty"),
        (_, Some(player)) => match armies.get(player - 1)? {
            ArmyName { player: Some(player), piece } => say!("terms-army", player, piece),
            ArmyName { player: None, piece } => say!("terms-army-alone", piece),
        },
        (Terms::Key, _) if Key::of(rule.first_key()).is_some_and(keys::has_premise) => {
            say!("terms-held")
        }
        (Terms::Unvisited, _) => say!("terms-unvisited"),
        (Terms::AtDistance, _) => say!("terms-at-distance"),
        (Terms::WithinDistance, _) => say!("terms-within-distance"),
        (Terms::Squares | Terms::Key | Terms::Of(_), _) => return None,
    })
}
