//! Each option, declared once. Flags, recipe keys, stored recipes and the reference follow.

use crate::base::limits;
use crate::base::names::Choice;
use crate::board::Board;
use crate::compute::{Avoid, Report};
use crate::draw::{Color, Colormap};
use crate::figure::{AnimationKind, Chapter, ColorBy, Labels, Marker, Part, Theme};
use crate::read::Columns;
use crate::recipe::option::{Form, Opt};
use crate::recipe::settings::{Command, Settings};
use crate::recipe::theme_file;
use crate::recipe::values::{self as text, spell};
use crate::rule::{Slide, UNLIMITED};

/// A heading of the help and the reference, with its options.
pub(crate) struct Group {
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command reads it"))]
    pub(crate) heading: &'static str,
    pub(crate) commands: &'static [Command],
    /// Whether its options are for a trace, and so for `render` alone.
    pub(super) is_for_traces: bool,
    /// Whether they decide what is computed, and not only how it is shown.
    pub(super) decides: bool,
    pub(crate) options: &'static [Opt],
}

impl Group {
    /// A comparison takes every option, for its panels.
    pub(crate) fn is_for(&self, command: Command) -> bool {
        command == Command::Compare || self.commands.contains(&command)
    }
}

/// Declares an option: its name, value and help; its field of [`Settings`], with the enum that it
/// is chosen from or else how to read and write it; and any other fields of [`Opt`].
macro_rules! option {
    ($name:literal $value:literal $help:literal,
     $($field:ident).+ from $choice:ty $(, $more:ident: $is:expr)* $(,)?) => {
        option!($name $value $help,
            $($field).+ = |word| <$choice>::named(word)?.into(),
            |value| Option::<$choice>::from(*value).map(|value| value.name().to_owned()),
            choices: <$choice>::names $(, $more: $is)*)
    };
    ($name:literal $value:literal $help:literal,
     $($field:ident).+ = |$text:ident| $read:expr, |$held:ident| $write:expr
     $(, $more:ident: $is:expr)* $(,)?) => {
        Opt {
            name: $name,
            value: $value,
            help: $help,
            read: |settings, $text| {
                settings.$($field).+ = $read;
                Ok(())
            },
            write: |settings| {
                let $held = &settings.$($field).+;
                $write
            },
            $($more: $is,)*
            ..Opt::BLANK
        }
    };
}

/// The commands in which no piece goes anywhere.
const WITHOUT_START: &[Command] = &[Command::Place, Command::Board];

const BOARD: &[Opt] = &[
    option!("board" "BOARD" "How the cells are numbered", rule.board from Board),
    Opt {
        name: "piece",
        value: "PIECE",
        help: "A name from `list pieces`, a leaper M,N, or a compound such as 1,2+0,1",
        read: |settings, text| {
            settings.rule.piece = text.parse()?;
            settings.trace.piece_is_given = true;
            Ok(())
        },
        // Unless it is given, a trace's piece is worked out from the steps.
        write: |Settings { rule, is_trace, trace, .. }| {
            (!is_trace || trace.piece_is_given).then(|| rule.piece.to_string())
        },
        not_for: &[Command::Board],
        ..Opt::BLANK
    },
    option!("start" "SQUARE" "The square to start on, or a cell such as (3,-4); by default the first",
        rule.start = |word| Some(word.parse()?), |start| start.map(spell),
        form: Form::Location,
        not_for: WITHOUT_START,
        turns: Some((Command::Sweep, Command::Walk))),
    option!("first" "N" "The number of the first square: 1 or 0",
        rule.first = |word| text::count(word, 0, 1)?, |first| Some(spell(first))),
    option!("reach" "N"
        "The most leaps along a rider's line, the radius of `anywhere`, or the steps in a route",
        rule.max_reach = |word| text::count(word, 1, limits::REACH)?, |reach| Some(spell(reach)),
        not_for: WITHOUT_START),
    option!("values" "FILE" "A b-file, or a table of `square` and `value`, for value(n)",
        values_file = |name| Some(name.to_owned()), |name| name.clone(), form: Form::File),
];

const RULE: &[Opt] = &[
    option!("prefer" "KEYS"
        "min:KEY or max:KEY, comma-separated; each breaks the ties of the one before. A key may be \
         an expression, as in max:gpf(n)",
        rule.prefer = |list| text::preferences(list)?, |keys| Some(text::spell_list(keys))),
    option!("only" "FILTERS" "Filters or expressions that a move must pass, comma-separated",
        rule.only = |list| text::list(list, str::parse)?, |only| Some(text::spell_list(only))),
    option!("slide" "HOW"
        "What a rider may take: on each line the first square that passes --only, or any",
        rule.slide from Slide),
    option!("seek" "" "Head for the lowest unvisited square, by a shortest route",
        rule.seek = |word| text::switch(word)?, |is_on| Some(spell(is_on))),
    option!("walkers" "N" "How many pieces move in turn on one board",
        rule.walkers = |word| text::count(word, 1, limits::WALKERS)?, |count| Some(spell(count))),
    option!("visits" "N" "How often a square may be landed on, or `unlimited`",
        rule.visits = |word| text::count_or("unlimited", word, limits::STEPS)?.unwrap_or(UNLIMITED),
        |visits| Some(if *visits == UNLIMITED { spell("unlimited") } else { spell(visits) })),
    option!("backtrack" "" "Retrace the path when trapped",
        rule.backtrack = |word| text::switch(word)?, |is_on| Some(spell(is_on))),
    option!("max-steps" "N"
        "When to give up, such as 1e8; by default 10 million, or more for a far start; for a \
         rider, `anywhere` or --seek, 100,000",
        rule.max_steps = |word| Some(text::count(word, 0, limits::STEPS)?),
        |steps| steps.map(spell)),
];

// Each command holds the radius to a limit of its own.
const WINDOW: &[Opt] = &[option!("radius" "R"
    "Show the cells this near to the start; by default 10 or enough for --to, for `place` 300, and \
     for `board` 5, or 100 with --value, or enough for --values",
    radius = |word| Some(text::count(word, 0, u64::MAX)?), |radius| radius.map(spell),
    implies: Some(Command::Distance))];

const PLACE: &[Opt] = &[
    option!("players" "N|PIECES"
        "How many players have --piece, or each one's piece with spaces between; up to 8",
        filling.players = |each| each.parse()?, |players| Some(spell(players)),
        form: Form::Parts(" "),
        implies: Some(Command::Place)),
    option!("avoid" "WHOSE"
        "Whose attacks make a square unsafe: the others', all, or the previous player's",
        filling.avoid from Avoid, implies: Some(Command::Place)),
    option!("mex" ""
        "No players: each square in order gets the least value that no lower one a move away has",
        filling.mex = |word| text::switch(word)?, |is_on| Some(spell(is_on)),
        implies: Some(Command::Place)),
];

const VALUE: &[Opt] = &[option!("value" "EXPR"
    "What colours each cell, from n, x and y; with --values it is value(n) by default",
    filling.value = |value| Some(value.parse()?), |value| value.as_ref().map(spell),
    form: Form::Text,
    implies: Some(Command::Board))];

const DISTANCE: &[Opt] = &[option!("to" "SQUARE" "Trace a shortest route to this square or cell",
        to = |word| Some(word.parse()?), |goal| goal.map(spell),
        form: Form::Location,
        implies: Some(Command::Distance))];

pub(in crate::recipe) const VARY: Opt = option!("vary" "NAME=VALUES"
    "Values to try, as A..B or with spaces between, repeatable. NAME is an option of the rule, or \
     stands in one as {NAME}",
    vary = |each| text::repeated(each)?, |each| text::spell_repeated(each),
    form: Form::Repeated,
    implies: Some(Command::Sweep),
    turns: Some((Command::Walk, Command::Sweep)));

const COMPARE: &[Opt] = &[option!("same-scale" ""
    "Draw all panels to one scale, as by default; --no-same-scale lets each fill its room",
    style.same_scale = |word| text::switch(word)?, |is_on| Some(spell(is_on)))];

pub(in crate::recipe) const TITLE: Opt = option!("title" "TEXT" "The title, or \"\" for none; by default it tells the result",
        style.title = |title| Some(title.to_owned()), |title| title.clone(), form: Form::Text);

const SWEEP: &[Opt] = &[
    option!("starts" "A..B" "The starts to walk from, both ends included",
        starts = |range| Some(text::range(range, 1, limits::SQUARE)?),
        |starts| starts.as_ref().map(text::spell_range),
        form: Form::Parts(".."),
        implies: Some(Command::Sweep),
        turns: Some((Command::Walk, Command::Sweep))),
    VARY,
    option!("report" "WHAT" "What the b-file and the picture show for each walk", report from Report),
];

const LOOK: &[Opt] = &[
    Opt {
        name: "size",
        value: "WxH",
        help: "The picture's size in pixels, or in mm, cm, in or pt, such as 85mmx60mm",
        read: |settings, size| text::size(size).map(|size| settings.style.size = Some(size)),
        write: |settings| settings.style.fixed_page().map(|(wide, high)| format!("{wide}x{high}")),
        form: Form::Parts("x"),
        displaces: &["cell", "width"],
        ..Opt::BLANK
    },
    Opt {
        name: "theme",
        value: "THEME",
        help: "The colours and manner of the picture, from a FILE.toml or by name",
        choices: Theme::names,
        read: |settings, text| {
            if theme_file::is_file(text) {
                settings.unread_theme = Some(text.to_owned());
            } else {
                settings.style.theme = theme_file::read(text)?;
            }
            Ok(())
        },
        write: |settings| Some(theme_file::spell(&settings.style.theme)),
        form: Form::Resolved,
        ..Opt::BLANK
    },
    option!("plain" "" "Draw the board alone: no text, legend or close-up",
        style.plain = |word| text::switch(word)?, |is_on| Some(spell(is_on))),
    option!("cell" "PX" "Pixels a cell; without --size, the picture is as large as that needs",
        style.cell = |word| Some(text::decimal(word)), |pixels| pixels.map(spell),
        displaces: &["size", "width"]),
    TITLE,
    option!("color-by" "WHAT" "What a step's colour stands for; by default the theme decides",
        style.color_by from ColorBy, alias: Some("colour-by")),
    option!("colormap" "NAME" "The colours of steps, distances and lengths",
        style.colormap from Colormap, alias: Some("colourmap")),
    option!("steps" "A..B" "Draw only the path from step A to step B",
        style.steps = |range| Some(text::range(range, 0, limits::STEPS)?),
        |steps| steps.as_ref().map(text::spell_range),
        form: Form::Parts("..")),
    option!("crop" "X0,Y0,X1,Y1" "Show only the cells between these two corners",
        style.crop = |corners| Some(text::crop(corners)?), |crop| crop.map(text::spell_crop),
        form: Form::Coordinates),
    option!("line-width" "PX" "The width of the path; by default it follows the cells",
        style.line_width = |word| Some(text::decimal(word)), |pixels| pixels.map(spell)),
    option!("line-color" "COLOR" "One colour for the whole path",
        style.line_color = |word| Some(Color::parse(word)?), |color| color.map(spell),
        alias: Some("line-colour")),
    option!("background" "COLOR" "A colour, or `transparent`; by default the theme's",
        style.background = |word| Some(text::background(word)?),
        |color| color.map(text::spell_background)),
    option!("labels" "WHAT" "What to write in the cells, where it fits", style.labels from Labels),
    option!("markers" "LIST" "The markers to draw, or `none`",
        style.markers = |list| text::list(list, Marker::named)?,
        |markers| Some(text::spell_list(markers.iter().map(|marker| marker.name())))),
];

const FIGURE: &[Opt] = &[
    option!("width" "LENGTH"
        "The width in any unit, such as 3.3in; the height follows from what is shown",
        style.width = |length| Some(length.parse()?), |length| length.map(spell),
        displaces: &["size", "cell"]),
    option!("dpi" "N" "Pixels an inch, for a size in print",
        style.dpi = |word| text::small_count(word)?, |dpi| Some(spell(dpi))),
    option!("font-size" "SIZE"
        "The legend's text, in pt or pixels; by default 8pt in print, and else by the size",
        style.font_size = |length| Some(length.parse()?), |length| length.map(spell)),
    option!("hide" "PARTS" "Leave out any of title, caption, legend, bars, close-ups and narration",
        style.hide = |list| text::list(list, Part::named)?,
        |parts| Some(text::spell_list(parts.iter().map(|part| part.name())))),
    option!("caption" "TEXT" "Words in place of the rule's",
        style.caption = |words| Some(words.to_owned()), |words| words.clone(), form: Form::Text),
    option!("mark" "PLACE[:LABEL]"
        "A pointer to a square, a cell, step=307, a(308), start, end, largest or unvisited, \
         repeatable",
        style.marks = |each| text::repeated(each)?, |each| text::spell_repeated(each),
        form: Form::Repeated),
    option!("highlight" "EXPR" "A dot on each square where this is true, repeatable",
        style.highlights = |each| text::repeated(each)?, |each| text::spell_repeated(each),
        form: Form::Repeated),
    option!("close-up" "PLACE" "A close-up in place of the usual ones, repeatable",
        style.close_ups = |each| text::repeated(each)?, |each| text::spell_repeated(each),
        form: Form::Repeated),
];

const MOTION: &[Opt] = &[
    option!("animation" "KIND"
        "A directed story, the path drawing itself, or the story as a page for each click",
        style.animation from AnimationKind),
    option!("chapters" "LIST" "The parts of a walk's story to show",
        style.chapters = |list| text::list(list, Chapter::named)?,
        |chapters| Some(text::spell_list(chapters.iter().map(|chapter| chapter.name())))),
    option!("slow-steps" "N" "The moves that a story explains one by one",
        style.slow_steps = |word| text::small_count(word)?, |steps| Some(spell(steps))),
    option!("duration" "SECONDS" "The whole running time; by default as long as the story needs",
        style.duration = |word| Some(text::seconds(word)), |seconds| seconds.map(spell)),
    option!("fps" "N" "Frames a second; a GIF shows at most 50",
        style.fps = |word| text::small_count(word)?, |fps| Some(spell(fps))),
    option!("hold" "SECONDS"
        "Time on the last frame; by default 3, or a quarter of a short animation",
        style.hold = |word| Some(text::seconds(word)), |seconds| seconds.map(spell)),
    option!("plays" "N" "How often a GIF plays, or `forever`",
        style.plays = |word| text::count_or("forever", word, u16::MAX.into())?.map(|n| n as u16),
        |plays| Some(plays.map_or(spell("forever"), spell))),
    option!("poster" "" "Open on the finished picture",
        style.poster = |word| text::switch(word)?, |is_on| Some(spell(is_on))),
    option!("max-bytes" "SIZE" "Fit a GIF or MP4 in this size, such as 5MB",
        style.max_bytes = |size| Some(text::bytes(size)?), |bytes| bytes.map(spell)),
];

const DATA: &[Opt] = &[
    option!("terms" "EXPR"
        "What the b-file holds: squares, key, unvisited, at-distance, within-distance, or an \
         expression",
        query.terms = |terms| terms.parse()?, |terms| Some(spell(terms)), form: Form::Text),
    option!("where" "EXPR" "Keep only the rows where this is true, in the b-file and the CSV",
        query.filter = |test| Some(test.parse()?), |test| test.as_ref().map(spell),
        form: Form::Text),
    option!("add-column" "EXPR" "One more column of the CSV, repeatable",
        query.more_columns = |each| text::repeated(each)?, |each| text::spell_repeated(each),
        form: Form::Repeated),
    option!("explain" "PLACE"
        "Make the CSV the moves weighed for one step: to a square or a cell, step=307, a(308), \
         end or largest",
        explain = |place| Some(place.parse()?), |place| place.map(spell)),
];

const INDEX: &[Opt] =
    &[option!("offset" "N" "The first index of a b-file that is not indexed by square",
        query.offset = |word| Some(text::signed(word)?), |offset| offset.map(spell))];

const TRACE: &[Opt] = &[
    option!("columns" "LAYOUT"
        "What the numbers are: `square`, `index,square` or `x,y`; where y or the row counts \
         downwards, `x,-y`, `row,col` or `col,row`",
        trace.columns from Columns),
    option!("origin" "X,Y"
        "The file's name for the cell (0, 0), as written in it, or `first` for its first cell",
        trace.origin = |cell| text::origin(cell)?, |origin| Some(text::spell_origin(*origin)),
        form: Form::Coordinates),
    option!("outcome" "HOW"
        "`trapped` if your own rule ended it, or `still-moving`; by default the last square decides",
        trace.outcome = |word| Some(text::outcome(word)?), |outcome| outcome.map(spell)),
];

/// What a picture stores in place of its file of values. It is no flag.
pub(in crate::recipe) const NEEDS_VALUES: Opt = option!("needs-values" "" "The recipe needs --values",
    needs_values = |word| text::switch(word)?, |is_on| Some(spell(is_on)));

/// A key of a recipe that is no flag.
pub(crate) const COMMAND: Opt =
    option!("command" "COMMAND" "What the recipe computes", command from Command);

const EVERY: &[Command] =
    &[Command::Walk, Command::Distance, Command::Sweep, Command::Place, Command::Board];
const WINDOWED: &[Command] = &[Command::Distance, Command::Place, Command::Board];
const ALL_BUT_SWEEP: &[Command] =
    &[Command::Walk, Command::Distance, Command::Place, Command::Board];

const fn group(
    heading: &'static str,
    commands: &'static [Command],
    options: &'static [Opt],
) -> Group {
    Group { heading, commands, is_for_traces: false, decides: false, options }
}

pub(crate) static GROUPS: &[Group] = &[
    Group { decides: true, ..group("Board and piece", EVERY, BOARD) },
    Group { decides: true, ..group("Rule", &[Command::Walk, Command::Sweep], RULE) },
    Group { decides: true, ..group("Window", WINDOWED, WINDOW) },
    Group { decides: true, ..group("Distance", &[Command::Distance], DISTANCE) },
    Group { decides: true, ..group("Sweep", &[Command::Sweep], SWEEP) },
    Group { decides: true, ..group("Placement", &[Command::Place], PLACE) },
    Group { decides: true, ..group("Value", &[Command::Board], VALUE) },
    group("Comparison", &[Command::Compare], COMPARE),
    group("Look", EVERY, LOOK),
    group("Figure", EVERY, FIGURE),
    group("Motion", ALL_BUT_SWEEP, MOTION),
    group("Data", ALL_BUT_SWEEP, DATA),
    group("B-file", EVERY, INDEX),
    Group { is_for_traces: true, decides: true, ..group("Trace", &[], TRACE) },
];
