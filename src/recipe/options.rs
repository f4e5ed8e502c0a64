//! Each option, declared once. Flags, recipe keys, embedded recipes and the reference follow.

use super::settings::Settings;
use super::{Animation, ColorBy, Command, Labels, Report, Terms, values as read};
use crate::base::error::Result;
use crate::base::limits;
use crate::base::names::{self, Choice};
use crate::board::Board;
use crate::compute::Columns;
use crate::draw::{Color, Colormap};
use crate::figure::theme::Theme;
use crate::rule::UNLIMITED;

/// A heading of the help and the reference, with the commands that take its options.
pub(crate) struct Group {
    pub(crate) heading: &'static str,
    pub(crate) commands: &'static [Command],
    pub(crate) options: &'static [Opt],
}

/// One option. Its name is both the long flag and the recipe key.
pub(crate) struct Opt {
    pub(crate) name: &'static str,
    /// What stands for the value in the help. A switch has nothing.
    pub(crate) value: &'static str,
    /// Nothing where the default is automatic, or where there is none.
    pub(crate) default: &'static str,
    pub(crate) help: &'static str,
    /// The values for a shell to complete.
    pub(crate) choices: fn() -> Vec<&'static str>,
    pub(super) apply: fn(&mut Settings, &str) -> Result<()>,
}

/// Other spellings, each with the name that it stands for.
pub(crate) const ALIASES: [(&str, &str); 3] =
    [("colour-by", "color-by"), ("colourmap", "colormap"), ("line-colour", "line-color")];

/// Declares an option: name, value, default, help, then the field that it sets and how.
macro_rules! opt {
    ($name:literal $value:literal $default:literal $help:literal, $($field:ident).+ : $choice:ty) => {
        Opt { choices: <$choice>::names, ..opt!($name $value $default $help, $($field).+ = |text| <$choice>::named(text)?.into()) }
    };
    ($name:literal $value:literal $default:literal $help:literal, $($field:ident).+ = |$text:ident| $read:expr) => {
        Opt {
            name: $name,
            value: $value,
            default: $default,
            help: $help,
            choices: Vec::new,
            apply: |settings, $text| {
                settings.$($field).+ = $read;
                Ok(())
            },
        }
    };
}

const EVERY: &[Command] = &[Command::Walk, Command::Distance, Command::Sweep];

#[rustfmt::skip]
pub(crate) static GROUPS: [Group; 9] = [
    Group { heading: "Board and piece", commands: EVERY, options: &[
        opt!("board" "BOARD" "spiral" "How the cells are numbered", rule.board: Board),
        opt!("piece" "PIECE" "knight" "A name from `list pieces`, a leaper M,N, or a compound such as 1,2+0,1", rule.piece = |text| text.parse()?),
        opt!("start" "SQUARE" "" "The square to start on; by default the first", rule.start = |text| Some(read::square(text)?)),
        opt!("first" "N" "1" "The number of the first square: 1 or 0", rule.first = |text| read::count(text, 0, 1)?),
    ] },
    Group { heading: "Rule", commands: &[Command::Walk, Command::Sweep], options: &[
        opt!("prefer" "KEYS" "min:number" "min:KEY or max:KEY, comma-separated; each breaks the ties of the one before", rule.prefer = |text| crate::rule::Rule::new().prefer(read::list(text)?).prefer),
        opt!("only" "FILTERS" "none" "Filters that a move must pass, comma-separated", rule.only = |text| read::list(text)?),
        opt!("visits" "N" "1" "How often a square may be landed on, or `unlimited`", rule.visits = |text| read::count_or("unlimited", text, limits::STEPS)?.unwrap_or(UNLIMITED)),
        opt!("backtrack" "" "false" "Retrace the path when trapped", rule.backtrack = |text| read::switch(text)?),
        opt!("max-steps" "N" "" "When to give up, such as 1e8; by default 10 million, or more for a far start", rule.max_steps = |text| Some(read::count(text, 0, limits::STEPS)?)),
    ] },
    Group { heading: "Distance", commands: &[Command::Distance], options: &[
        opt!("radius" "R" "" "Show the cells this near to the start along x and y; by default 10, or enough for --to", radius = |text| Some(read::count(text, 0, limits::RADIUS)?)),
        opt!("to" "SQUARE" "" "Trace a shortest route to this square", to = |text| Some(read::square(text)?)),
    ] },
    Group { heading: "Sweep", commands: &[Command::Sweep], options: &[
        opt!("starts" "A..B" "" "The starts to walk from, both ends included", starts = |text| Some(read::range(text, 1, limits::SQUARE)?)),
        opt!("report" "WHAT" "end" "What the b-file and the map show for each start", report: Report),
    ] },
    Group { heading: "Look", commands: EVERY, options: &[
        opt!("size" "WxH" "1920x1080" "The picture's size in pixels", look.size = |text| Some(read::size(text)?)),
        opt!("theme" "THEME" "dark" "The colours and manner of the picture", look.theme: Theme),
        opt!("plain" "" "false" "Draw the board alone: no text, legend or close-up", look.plain = |text| read::switch(text)?),
        opt!("cell" "PX" "" "Pixels a cell; without --size, the picture is as large as that needs", look.cell = |text| Some(read::decimal(text, 0.001, 2000.0)?)),
        opt!("title" "TEXT" "" "The title, or \"\" for none; by default it tells the result", look.title = |text| Some(read::title(text)?)),
        opt!("color-by" "WHAT" "" "What a step's colour stands for; by default the theme decides", look.color_by: ColorBy),
        opt!("colormap" "NAME" "theme" "The colours of steps, distances and lengths", look.colormap: Colormap),
        opt!("steps" "A..B" "" "Draw only the path from step A to step B", look.steps = |text| Some(read::range(text, 0, limits::STEPS)?)),
        opt!("crop" "X0,Y0,X1,Y1" "" "Show only the cells between these two corners", look.crop = |text| Some(read::crop(text)?)),
        opt!("line-width" "PX" "" "The width of the path; by default it follows the cells", look.line_width = |text| Some(read::decimal(text, 0.05, 200.0)?)),
        opt!("line-color" "COLOR" "" "One colour for the whole path", look.line_color = |text| Some(Color::parse(text)?)),
        opt!("background" "COLOR" "" "A colour, or `transparent`; by default the theme's", look.background = |text| Some(read::background(text)?)),
        opt!("labels" "WHAT" "auto" "What to write in the cells, where it fits", look.labels: Labels),
        opt!("markers" "LIST" "start,end,blockers,unvisited" "The markers to draw, or `none`", look.markers = |text| read::markers(text)?),
    ] },
    Group { heading: "Motion", commands: &[Command::Walk, Command::Distance], options: &[
        opt!("animation" "KIND" "story" "A directed story, or the path drawing itself under a still camera", motion.animation: Animation),
        opt!("duration" "SECONDS" "" "The whole running time; by default as long as the story needs", motion.duration = |text| Some(read::seconds(text, 0.02)?)),
        opt!("fps" "N" "25" "Frames a second; a GIF shows at most 50", motion.fps = |text| read::count(text, 1, limits::FPS)? as u32),
        opt!("hold" "SECONDS" "" "Time on the last frame; by default 3, or a quarter of a short animation", motion.hold = |text| Some(read::seconds(text, 0.0)?)),
        opt!("plays" "N" "forever" "How often a GIF plays, or `forever`", motion.plays = |text| read::count_or("forever", text, u16::MAX.into())?.map(|plays| plays as u16)),
        opt!("poster" "" "false" "Open on the finished picture", motion.poster = |text| read::switch(text)?),
        opt!("max-bytes" "SIZE" "" "Fit a GIF or MP4 in this size, such as 5MB", motion.max_bytes = |text| Some(read::bytes(text)?)),
    ] },
    Group { heading: "B-file", commands: &[Command::Walk, Command::Distance], options: &[
        opt!("terms" "WHAT" "squares" "What a walk's b-file holds: squares, or the first key's values", terms: Terms),
        opt!("offset" "N" "" "The first index of a walk's b-file; by default the same as --first", offset = |text| Some(read::signed(text)?)),
    ] },
    Group { heading: "Trace", commands: &[], options: &[
        opt!("columns" "LAYOUT" "" "What the numbers are: `square`, `index,square` or `x,y`; where y or the row counts downwards, `x,-y`, `row,col` or `col,row`", trace.columns: Columns),
        opt!("origin" "X,Y" "0,0" "The file's name for the cell (0, 0), as written in it, or `first` for its first cell", trace.origin = |text| read::origin(text)?),
        opt!("outcome" "HOW" "" "`trapped` if your own rule ended it, or `still-moving`; by default the last square decides", trace.outcome = |text| Some(read::outcome(text)?)),
    ] },
    Group { heading: "", commands: &[], options: &[
        opt!("command" "COMMAND" "walk" "What the recipe computes", command: Command),
    ] },
];

impl Opt {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        GROUPS.iter().flat_map(|group| group.options)
    }

    /// `key` as the table would spell it.
    pub(super) fn spelling(key: &str) -> String {
        let key = names::normal(key);
        ALIASES.iter().find(|(alias, _)| *alias == key).map_or(key, |(_, name)| (*name).to_owned())
    }

    /// The option that `key` names. `others` are keys that the caller handles itself; they are
    /// only there to be suggested.
    pub(crate) fn named(key: &str, others: &[&'static str]) -> Result<Option<&'static Self>> {
        let options = Self::all().map(|option| (option.name, Some(option)));
        names::find(
            "key",
            &Self::spelling(key),
            options.chain(others.iter().map(|other| (*other, None))),
        )
    }

    pub(crate) fn is_switch(&self) -> bool {
        self.value.is_empty()
    }
}
