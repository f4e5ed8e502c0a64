//! A recipe, checked and resolved.

use super::catalogue::{self, Entry};
use super::document::{self, FORMAT_VERSION, SOURCE_KEY, TRACE_KEY, VERSION_KEY};
use super::options::{GROUPS, Opt};
use super::settings::Settings;
use super::{Command, Recipe, values};
use crate::base::error::{Error, Result};
use crate::base::names::Choice;
use crate::base::{limits, words};
use crate::compute::Distances;
use crate::compute::Sweep;

/// The window of `distance` where neither `--radius` nor `--to` asks for another.
const DEFAULT_RADIUS: u64 = 10;

/// A request that is known to make sense.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) settings: Settings,
    /// The options that were given, the entry's among them.
    pub(crate) recipe: Recipe,
    /// The OEIS entry, as long as no option has turned its sequence into another.
    pub(crate) entry: Option<&'static Entry>,
}

impl Plan {
    pub(crate) fn new(recipe: &Recipe) -> Result<Self> {
        let entry = recipe.source.as_deref().map(catalogue::find).transpose()?;
        let recipe = entry.map_or_else(
            || recipe.clone().with_command(),
            |entry| recipe.over_source(&entry.recipe),
        );
        let settings = settle(&recipe)?;
        let entry = entry
            .filter(|entry| settle(&entry.recipe).is_ok_and(|own| is_case_of(&settings, &own)));
        // Without its start, one walk of a sweep's entry would read back as the whole sweep.
        let one_of_many = entry.is_some_and(|entry| entry.recipe.get("starts").is_some())
            && settings.command == Command::Walk;
        let recipe =
            if one_of_many { recipe.with("start", settings.rule.start_square()) } else { recipe };
        let plan = Self { settings, recipe, entry };
        plan.check()?;
        Ok(plan)
    }

    fn check(&self) -> Result<()> {
        let Settings { command, rule, starts, motion, .. } = &self.settings;
        match (command, starts) {
            (Command::Walk, _) => rule.check().map(drop)?,
            (Command::Distance, _) => self.radius().map(drop)?,
            (Command::Sweep, Some(starts)) => Sweep::check(rule, starts)?,
            (Command::Sweep, None) => {
                return Err(Error::request("a sweep needs --starts, such as 1..1000"));
            }
        }
        if self.recipe.needs_trace && (*command != Command::Walk || rule.start.is_some()) {
            return Err(Error::request(
                "a trace is one walk with its own start, so --start and --starts have no meaning; \
                 --steps A..B draws a part of it",
            ));
        }
        match (motion.hold, motion.duration) {
            (Some(hold), Some(duration)) if hold > duration => Err(Error::request(format!(
                "--hold {hold} is longer than --duration {duration}, which includes it; lower --hold"
            ))),
            _ => Ok(()),
        }
    }

    /// The radius of a heatmap.
    pub(crate) fn radius(&self) -> Result<u64> {
        let Settings { rule, radius, to, .. } = &self.settings;
        Distances::moves_only(rule).check()?;
        let needed = to.map_or(Ok(0), |goal| Distances::radius_to(rule, goal))?;
        Ok(radius.unwrap_or(needed.max(DEFAULT_RADIUS)))
    }

    /// The options that the command takes.
    pub(crate) fn options(&self) -> impl Iterator<Item = &'static Opt> {
        let command = self.settings.command;
        let is_trace = self.recipe.needs_trace;
        let taken = GROUPS.iter().filter(move |group| {
            group.commands.contains(&command) || is_trace && group.heading == "Trace"
        });
        taken.flat_map(|group| group.options)
    }

    /// The same plan for a picture of `size`, made smaller by `share`.
    pub(crate) fn shrunk(&self, (width, height): (u32, u32), share: f64) -> Self {
        let side = |pixels: u32| {
            ((f64::from(pixels) * share).round() as u32).max(limits::SMALLEST_SIDE as u32)
        };
        let mut plan = self.clone();
        let look = &mut plan.settings.look;
        look.size = Some((side(width), side(height)));
        (look.cell, look.line_width) =
            (look.cell.map(|px| px * share), look.line_width.map(|px| px * share));
        plan
    }

    /// The same plan for the board alone, at `size`.
    pub(crate) fn thumbnail(&self, (width, height): (u32, u32)) -> Result<Self> {
        let recipe =
            self.recipe.without("cell").without("line-width").size(width, height).plain(true);
        Ok(Self { settings: settle(&recipe)?, recipe, entry: self.entry })
    }

    /// The command that makes this plan, without its outputs. `trace` names the trace's file.
    pub(crate) fn command_line(&self, trace: &str) -> String {
        match self.entry {
            _ if self.recipe.needs_trace => {
                format!("hoofprint render {}{}", words::shell_word(trace), self.flags(None))
            }
            Some(entry) => {
                format!("hoofprint render {}{}", entry.id, self.flags(Some(&entry.recipe)))
            }
            None => format!("hoofprint {}{}", self.settings.command.name(), self.flags(None)),
        }
    }

    /// The flags, each after a space, that make this plan of `base`, or of the defaults.
    fn flags(&self, base: Option<&Recipe>) -> String {
        let mut flags = String::new();
        for option in self.options() {
            let (name, usual) = (option.name, base.and_then(|base| base.get(option.name)));
            let implied =
                usual.or(value_of(option, &self.recipe.without(name)).map(|_| option.default));
            let is_idle = name == "start" && self.settings.command == Command::Sweep;
            match self.recipe.get(name).filter(|_| !is_idle).filter(|value| Some(*value) != implied)
            {
                None => {}
                Some(value) if option.is_switch() => {
                    flags += if values::switch(value).unwrap_or(false) { " --" } else { " --no-" };
                    flags += name;
                }
                Some(value) if value.starts_with('-') => {
                    flags += &format!(" --{name}={}", words::shell_word(value))
                }
                Some(value) => flags += &format!(" --{name} {}", words::shell_word(value)),
            }
        }
        flags
    }

    /// The recipe that a picture carries. Defaults are written out, so that a later release with
    /// other defaults draws the same thing; automatic values stay automatic.
    pub(crate) fn stored(&self) -> String {
        let mut text = document::line(VERSION_KEY, &FORMAT_VERSION.to_string());
        text += &document::line("command", self.settings.command.name());
        if let Some(entry) = self.entry {
            text += &document::line(SOURCE_KEY, &entry.id);
        }
        if self.recipe.needs_trace {
            text += &document::line(TRACE_KEY, "true");
        }
        for option in self.options() {
            if let Some(value) = value_of(option, &self.recipe) {
                text += &document::line(option.name, value);
            }
        }
        text
    }
}

/// The value that was given, or else the default.
fn value_of<'a>(option: &'static Opt, recipe: &'a Recipe) -> Option<&'a str> {
    let automatic = match option.name {
        "size" => recipe.get("cell").is_some(),
        "piece" => recipe.needs_trace,
        _ => option.default.is_empty(),
    };
    recipe.get(option.name).or((!automatic).then_some(option.default))
}

fn settle(recipe: &Recipe) -> Result<Settings> {
    let mut settings = Settings::default();
    for option in Opt::all() {
        if let Some(text) = value_of(option, recipe) {
            (option.apply)(&mut settings, text)
                .map_err(|e| e.at(format!("--{} {text}", option.name)))?;
        }
    }
    settings.trace.piece_is_given = recipe.get("piece").is_some();
    // A picture stores its defaults, so they cannot ask for a check.
    settings.trace.check_rule = settings.rule != settings.rule.clone().prefer([]).only([]);
    Ok(settings)
}

/// Whether `asked` still shows the sequence of the entry whose settings are `own`.
fn is_case_of(asked: &Settings, own: &Settings) -> bool {
    let same_start = asked.rule.start_square() == own.rule.start_square();
    asked.rule.walks_like(&own.rule)
        && match own.command {
            Command::Sweep if asked.command == Command::Sweep => asked.report == own.report,
            Command::Sweep => asked.command == Command::Walk,
            command => asked.command == command && same_start,
        }
}
