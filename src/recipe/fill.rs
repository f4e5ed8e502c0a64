//! The two commands that fill a board from its first square: `place` and `board`.

use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::board::Piece;
use crate::compute::{Avoid, BoardValues, Meaning, Placement, Players, Subject};
use crate::rule::{Expression, Rule};

/// The default windows of `place`, of a board that shows its numbers, and of a value's pattern.
const PLACEMENT_RADIUS: u64 = 300;
const NUMBERING_RADIUS: u64 = 5;
const VALUE_RADIUS: u64 = 100;

/// The options that only they take.
#[derive(Clone, Debug, Default)]
pub(crate) struct FillOptions {
    pub(crate) players: Players,
    pub(crate) avoid: Avoid,
    pub(crate) mex: bool,
    pub(crate) value: Option<Expression>,
}

/// All that one of them is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Fill<'a> {
    pub(super) options: &'a FillOptions,
    pub(super) rule: &'a Rule,
    pub(super) radius: Option<u64>,
    pub(super) is_place: bool,
}

impl Fill<'_> {
    /// What the squares' values are. `None` where there are players.
    pub(crate) fn meaning(self) -> Option<Meaning> {
        match &self.options.value {
            _ if self.is_place => self.options.mex.then_some(Meaning::Mex),
            Some(value) => Some(Meaning::Of(value.clone())),
            None if self.rule.values.is_some() => Some(Meaning::File),
            None => Some(Meaning::Numbering),
        }
    }

    pub(crate) fn pieces(self) -> Vec<Piece> {
        self.options.players.pieces(&self.rule.piece).unwrap_or_default()
    }

    fn radius(self) -> Result<u64> {
        Ok(match self.radius {
            Some(radius) => radius,
            None if self.is_place => PLACEMENT_RADIUS,
            None if self.rule.values.is_some() => BoardValues::radius_of_file(self.rule)?,
            None if self.options.value.is_some() => VALUE_RADIUS,
            None => NUMBERING_RADIUS,
        })
    }

    /// Refuses what has no meaning, before any slow work.
    pub(super) fn check(self) -> Result<()> {
        let FillOptions { players, avoid, .. } = self.options;
        let has_players = *players != Players::default() || *avoid != Avoid::default();
        if self.rule.start.is_some() {
            return Err(Error::request(
                "the board is filled from its first square, so --start has no meaning; leave it out",
            ));
        }
        match self.meaning() {
            Some(Meaning::Mex) if has_players => Err(Error::request(
                "--mex has no players, so --players and --avoid have no meaning; name its piece \
                 with --piece",
            )),
            Some(meaning) => BoardValues::check(self.rule, &meaning, self.radius()?),
            None => Placement::check(self.rule, players, self.radius()?).map(drop),
        }
    }

    /// What is allowed, but may not be what was meant.
    pub(super) fn warning(self) -> Option<String> {
        let Rule { piece, first, values, .. } = self.rule;
        if self.is_place && self.options.players.have_pieces() && *piece != Piece::knight() {
            return Some("--players names each piece, so --piece has no effect".to_owned());
        }
        let (lowest, _) = values.as_ref()?.terms().first()?;
        let advice = if *first == 1 { "; --first 0 numbers the board from 0" } else { "" };
        (self.meaning() == Some(Meaning::File) && *lowest < *first as i64).then(|| {
            format!(
                "--values starts at {lowest}, and the terms before {first} have no square{advice}"
            )
        })
    }

    pub(super) fn compute(self, monitor: &Monitor) -> Result<Subject> {
        let FillOptions { players, avoid, .. } = self.options;
        let radius = self.radius()?;
        Ok(match self.meaning() {
            Some(meaning) => BoardValues::new(self.rule, meaning, radius, monitor)?.into(),
            None => Placement::with_monitor(self.rule, players, *avoid, radius, monitor)?.into(),
        })
    }

    /// Whether the two fill the same board alike, in whatever window.
    pub(super) fn is_like(self, other: Fill) -> bool {
        self.meaning() == other.meaning()
            && self.options.avoid == other.options.avoid
            && self.pieces() == other.pieces()
    }
}
