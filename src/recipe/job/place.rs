//! What `place` is asked for.

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::board::Piece;
use crate::compute::{Avoid, BoardValues, Meaning, Placement, Players, Subject};
use crate::rule::Rule;

const DEFAULT_RADIUS: u64 = 300;

#[derive(Clone, Debug, Default)]
pub(crate) struct PlaceJob {
    pub(crate) radius: Option<u64>,
    pub(crate) players: Players,
    pub(crate) avoid: Avoid,
    pub(crate) mex: bool,
}

impl PlaceJob {
    pub(crate) fn radius(&self) -> u64 {
        self.radius.unwrap_or(DEFAULT_RADIUS)
    }

    pub(crate) fn pieces(&self, rule: &Rule) -> Vec<Piece> {
        self.players.pieces(&rule.piece).unwrap_or_default()
    }

    pub(crate) fn check(&self, rule: &Rule) -> Result<()> {
        if !self.mex {
            return Placement::check(rule, &self.players, self.radius()).map(drop);
        }
        if self.players != Players::default() || self.avoid != Avoid::default() {
            return Err(Error::request(message![
                OptionName::Mex,
                " has no players, so ",
                OptionName::Players,
                " and ",
                OptionName::Avoid,
                " have no meaning; name its piece with ",
                OptionName::Piece,
            ]));
        }
        BoardValues::check(rule, &Meaning::Mex, self.radius())
    }

    pub(crate) fn warning(&self, rule: &Rule) -> Option<String> {
        (self.players.have_pieces() && rule.piece != Piece::knight())
            .then(|| "--players names each piece, so --piece has no effect".to_owned())
    }

    pub(crate) fn compute(&self, rule: &Rule, monitor: &Monitor) -> Result<Subject> {
        let radius = self.radius();
        Ok(if self.mex {
            BoardValues::new(rule, Meaning::Mex, radius, monitor)?.into()
        } else {
            Placement::with_monitor(rule, &self.players, self.avoid, radius, monitor)?.into()
        })
    }

    /// Whether the two fill the board of `rule` alike, in whatever window.
    pub(crate) fn is_like(&self, other: &Self, rule: &Rule) -> bool {
        self.mex == other.mex
            && self.avoid == other.avoid
            && self.pieces(rule) == other.pieces(rule)
    }
}
