//! Each option, declared once. Flags, recipe keys, stored recipes and the reference follow.

use super::declare::{field, option, whole};
use crate::base::limits;
use crate::base::names::Choice;
use crate::base::option_name::OptionName;
use crate::board::{Board, Piece};
use crate::compute::{Avoid, Report, Terms, Transform};
use crate::draw::{Color, Colormap};
use crate::figure::{AnimationKind, Chapter, ColorBy, Labels, Language, Marker, Part, Theme};
use crate::read::Columns;
use crate::recipe::command::Command;
use crate::recipe::option::{OptionInfo, OptionKind};
use crate::recipe::settings::{Job, Settings};
use crate::recipe::theme_file;
use crate::recipe::values::{self as text, spell};
use crate::recipe::variation::Varied;
use crate::rule::{Slide, UNLIMITED};

/// A heading of the help and the reference, with its options.
pub(super) struct OptionGroup {
    pub(super) heading: &'static str,
    pub(super) commands: &'static [Command],
    /// Whether its options are for a trace, and so for `render` alone.
    pub(super) is_for_traces: bool,
    /// Whether they decide what is computed, and not only how it is shown.
    pub(super) decides: bool,
    pub(super) options: &'static [OptionInfo],
}

/// The commands in which no piece goes anywhere.
const WITHOUT_START: &[Command] = &[Command::Place, Command::Board];

const BOARD: &[OptionInfo] = &[
    option!(Board "BOARD" "How the cells are numbered", (rule.board) is one of Board,
        is_common: true),
    OptionInfo {
        choices: || Piece::named().map(|(name, _)| name).collect(),
        read: |settings, text| {
            settings.rule.piece = text.parse()?;
            if let Job::Trace(trace) = &mut settings.job {
                trace.piece_is_given = true;
            }
            Ok(())
        },
        write: |Settings { job, rule, .. }| match job {
            // Unless it is given, a trace's piece is worked out from the steps.
            Job::Trace(trace) if !trace.piece_is_given => Vec::new(),
            _ => vec![spell(&rule.piece)],
        },
        not_for: &[Command::Board],
        is_common: true,
        ..OptionInfo::new(
            OptionName::Piece,
            "PIECE",
            "A name from `list pieces`, a leaper M,N, or a compound such as 1,2+0,1",
            OptionKind::Piece,
        )
    },
    option!(Start "SQUARE" "The square to start on, or a cell such as (3,-4); by default the first",
        (rule.start) is Location, |word| Some(word.parse()?), |start| start.map(spell),
        automatic: |Settings { job, rule, .. }| {
            matches!(job, Job::Walk | Job::Distance(_)).then(|| rule.start_square())
        },
        not_for: WITHOUT_START,
        turns: Some((Command::Sweep, Command::Walk)), is_common: true),
    option!(First "N" "The number of the first square: 1 or 0", (rule.first) is count 0, 1),
    option!(Reach "N"
        "How far the piece looks: leaps along a rider's line, the radius of `anywhere`, or the \
         steps in a route of --seek",
        (rule.max_reach) is count 1, limits::REACH, not_for: WITHOUT_START),
    option!(Values "FILE" "A b-file, or a table of `square` and `value`, for value(n) and listed(n)",
        (files.values) is File, |name| Some(name.to_owned()), |name| name.clone()),
];

const RULE: &[OptionInfo] = &[
    option!(Prefer "KEYS"
        "min:KEY or max:KEY, comma-separated; each breaks the ties of the one before. A key may be \
         an expression, as in max:gpf(n)",
        (rule.prefer) is PreferenceList,
        |list| text::preferences(list)?, |keys| Some(text::spell_list(keys)), is_common: true),
    option!(Only "FILTERS" "Filters or expressions that a move must pass, comma-separated",
        (rule.only) is ExpressionList,
        |list| text::list(list, str::parse)?, |only| Some(text::spell_list(only)),
        is_common: true),
    option!(Slide "HOW"
        "Which of the squares on a line that pass --only a rider may take",
        (rule.slide) is one of Slide),
    option!(Seek "Head for the lowest unvisited square, by a shortest route", (rule.seek) is switch),
    option!(Walkers "N" "How many pieces move in turn on one board",
        (rule.walkers) is count 1, limits::WALKERS),
    option!(Visits "N" "How often a square may be landed on, or `unlimited`",
        (rule.visits) is WholeNumber,
        |word| text::count_or("unlimited", word, limits::STEPS)?.unwrap_or(UNLIMITED),
        |visits| Some(if *visits == UNLIMITED { spell("unlimited") } else { spell(visits) }),
        choices: || vec!["unlimited"],
        range: |_| whole(1..=limits::STEPS), is_common: true),
    option!(Backtrack "Retrace the path when trapped", (rule.backtrack) is switch),
    option!(MaxSteps "N"
    "When to give up, such as 1e8; by default 10 million, or more for a far start; for a \
     rider, `anywhere` or --seek, 100,000",
    (rule.max_steps) is count 0, limits::STEPS,
    automatic: |Settings { job, rule, .. }| {
        matches!(job, Job::Walk).then(|| rule.budget(rule.start_square()))
    }, is_common: true),
];

// Each job holds the radius to a limit of its own.
const WINDOW: &[OptionInfo] = &[option!(Radius "R"
    "Show the cells this near to the start, or to the first square. By default it is 10 for \
     `distance`, 300 for `place` and 5 for `board`; --to, --value and --values widen it",
    (radius of Distance | Place | Board) is WholeNumber,
    |word| Some(text::count(word, 0, u64::MAX)?), |radius| radius.map(spell),
    range: |command| match command {
        Command::Place | Command::Compare => whole(0..=limits::PLACEMENT_RADIUS),
        _ => whole(0..=limits::RADIUS),
    },
    automatic: Settings::radius,
    implies: Some(Command::Distance), is_common: true)];

const PLACE: &[OptionInfo] = &[
    option!(Players "N|PIECES"
        "How many players have --piece, or each one's piece with spaces between; up to 8",
        (players of Place) is Players, |each| each.parse()?, |players| Some(spell(players)),
        range: |_| whole(1..=limits::PLAYERS),
        implies: Some(Command::Place), is_common: true),
    option!(Avoid "WHOSE"
        "Which players' attacks make a square unsafe",
        (avoid of Place) is one of Avoid, implies: Some(Command::Place)),
    option!(Mex
        "No players: each square in order gets the least value that no lower one a move away has",
        (mex of Place) is switch, implies: Some(Command::Place)),
];

const VALUE: &[OptionInfo] = &[option!(Value "EXPR"
    "What colours each cell, from n, x and y; with --values it is value(n) by default",
    (value of Board) is Expression, |value| Some(value.parse()?), |value| value.as_ref().map(spell),
    implies: Some(Command::Board), is_common: true)];

const DISTANCE: &[OptionInfo] = &[
    option!(To "SQUARE" "Trace a shortest route to this square or cell",
        (to of Distance) is Location, |word| Some(word.parse()?), |goal| goal.map(spell),
        implies: Some(Command::Distance), is_common: true),
    option!(Obstacles "EXPR" "Bar the squares where this is true; routes then stay inside the window",
        (obstacles of Distance) is Expression, |test| Some(test.parse()?),
        |test| test.as_ref().map(spell),
        implies: Some(Command::Distance)),
];

pub(in crate::recipe) const VARY: OptionInfo = OptionInfo {
    repeats: true,
    // The variation decides which job there is, so the job is made with it.
    read: |_, text| text.parse::<Varied>().map(drop),
    write: |settings| settings.variation().varied.iter().map(spell).collect(),
    implies: Some(Command::Sweep),
    turns: Some((Command::Walk, Command::Sweep)),
    is_common: true,
    ..OptionInfo::new(
        OptionName::Vary,
        "NAME=VALUES",
        "Values to try, as A..B or with spaces between, repeatable. NAME is an option of the rule, \
         or stands in one as {NAME}",
        OptionKind::Variation,
    )
};

const COMPARE: &[OptionInfo] = &[option!(SameScale
    "Draw all panels to one scale, as by default; --no-same-scale lets each fill its room",
    (style.same_scale) is switch)];

pub(in crate::recipe) const TITLE: OptionInfo = option!(Title "TEXT"
    "The title, or \"\" for none; by default it tells the result",
    (style.title) is Text, |title| Some(title.to_owned()), |title| title.clone(),
        is_common: true);

const SWEEP: &[OptionInfo] = &[
    option!(Starts "A..B" "The starts to walk from, both ends included",
        (starts of Sweep | Family) is Range,
        |range| Some(text::range(range, 1, limits::SQUARE)?),
        |starts| starts.as_ref().map(text::spell_range),
        range: |_| whole(0..=limits::SQUARE),
        implies: Some(Command::Sweep),
        turns: Some((Command::Walk, Command::Sweep)), is_common: true),
    VARY,
    option!(Report "WHAT" "What the b-file and the picture show for each walk",
        (report of Sweep | Family) is one of Report),
];

const LOOK: &[OptionInfo] = &[
    OptionInfo {
        read: |settings, size| text::size(size).map(|size| settings.style.size = Some(size)),
        write: |settings| {
            let size = settings.style.fixed_page();
            size.iter().map(|(width, height)| format!("{width}x{height}")).collect()
        },
        range: |_| whole(limits::SMALLEST_SIDE..=limits::SIDE),
        displaces: &[OptionName::Cell, OptionName::Width],
        is_common: true,
        ..OptionInfo::new(
            OptionName::Size,
            "WxH",
            "The picture's size: 1080x1080 in pixels, 85mmx60mm in mm, cm, in or pt, or a paper \
             such as A4, A1-landscape or letter",
            OptionKind::Size,
        )
    },
    OptionInfo {
        choices: Theme::names,
        read: |settings, text| {
            if theme_file::needs_file(text) {
                settings.files.unread_theme = Some(text.to_owned());
            } else {
                settings.style.theme = theme_file::read(text)?;
            }
            Ok(())
        },
        write: |settings| vec![theme_file::spell(&settings.style.theme)],
        is_common: true,
        ..OptionInfo::new(
            OptionName::Theme,
            "THEME",
            "The colours and manner of the picture, from a FILE.toml or by name",
            OptionKind::Theme,
        )
    },
    OptionInfo {
        choices: Language::names,
        read: |settings, text| {
            if Language::is_file(text) {
                settings.files.unread_language = Some(text.to_owned());
            } else {
                settings.style.language = text.parse()?;
            }
            Ok(())
        },
        write: |settings| vec![spell(&settings.style.language)],
        ..OptionInfo::new(
            OptionName::Language,
            "LANGUAGE",
            "The language of the picture's words and numbers, from a FILE.ftl or by name",
            OptionKind::Language,
        )
    },
    option!(Plain "Draw the board alone: no text, legend or close-up", (style.plain) is switch),
    option!(Cell "PX" "Pixels a cell; without --size, the picture is as large as that needs",
        (style.cell) is Decimal, |word| Some(text::decimal(word)), |pixels| pixels.map(spell),
        range: |_| Some(limits::CELL),
        displaces: &[OptionName::Size, OptionName::Width]),
    TITLE,
    option!(ColorBy "WHAT" "What a step's colour stands for; by default the theme decides",
        (style.color_by) is one of ColorBy, alias: Some("colour-by")),
    option!(Colormap "NAME" "The colours of steps, distances and lengths",
        (style.colormap) is one of Colormap, alias: Some("colourmap")),
    option!(Steps "A..B" "Draw only the path from step A to step B",
        (style.steps) is Range,
        |range| Some(text::range(range, 0, limits::STEPS)?),
        |steps| steps.as_ref().map(text::spell_range),
        range: |_| whole(0..=limits::STEPS)),
    option!(Crop "X0,Y0,X1,Y1" "Show only the cells between these two corners",
        (style.crop) is Coordinates,
        |corners| Some(text::crop(corners)?), |crop| crop.map(text::spell_crop)),
    option!(LineWidth "LENGTH"
        "The width of the path in any unit, such as 2 or 0.5pt; by default it follows the cells",
        (style.line_width) is Length, |length| Some(length.parse()?), |length| length.map(spell),
        range: |_| Some(limits::LINE_WIDTH)),
    option!(LineColor "COLOR" "One colour for the whole path",
        (style.line_color) is Color, |word| Some(Color::parse(word)?), |color| color.map(spell),
        alias: Some("line-colour")),
    option!(Background "COLOR" "A colour, or `transparent`; by default the theme's",
        (style.background) is Color,
        |word| Some(text::background(word)?), |color| color.map(text::spell_background),
        choices: || vec!["transparent"]),
    option!(Labels "WHAT" "What to write in the cells, where it fits",
        (style.labels) is one of Labels),
    option!(Markers "LIST" "The markers to draw, or `none`",
        (style.markers) is ChoiceList,
        |list| text::list(list, Marker::named)?, |markers| Some(text::spell_choices(markers)),
        choices: Marker::names),
];

const FIGURE: &[OptionInfo] = &[
    option!(Width "LENGTH"
        "The width in any unit, such as 3.3in; the height follows from what is shown",
        (style.width) is Length, |length| Some(length.parse()?), |length| length.map(spell),
        range: |_| whole(limits::SMALLEST_SIDE..=limits::SIDE),
        displaces: &[OptionName::Size, OptionName::Cell], is_common: true),
    option!(Dpi "N" "Pixels an inch, for a size in print",
        (style.dpi) is WholeNumber, |word| text::small_count(word)?, |dpi| Some(spell(dpi)),
        range: |_| whole(limits::DPI)),
    option!(FontSize "SIZE"
        "The legend's text, in pt or pixels; by default 8pt in a figure for print, and else by \
         the size",
        (style.font_size) is Length, |length| Some(length.parse()?), |length| length.map(spell),
        range: |_| Some(limits::FONT)),
    option!(Hide "PARTS"
        "Leave out any of title, caption, legend, bars, close-ups and a story's narration",
        (style.hide) is ChoiceList,
        |list| text::list(list, Part::named)?, |parts| Some(text::spell_choices(parts)),
        choices: Part::names),
    option!(Caption "TEXT" "Words in place of the rule's",
        (style.caption) is Text, |words| Some(words.to_owned()), |words| words.clone()),
    option!(Axes "Ticks with the cells' x and y along the main panel", (style.axes) is switch),
    option!(Mark "PLACE[:LABEL]"
        "A pointer to a square, a cell, step=307, a(308), start, end, largest or unvisited, \
         repeatable",
        (style.marks) is each Mark),
    option!(Highlight "EXPR" "A dot on each square where this is true, repeatable",
        (style.highlights) is each Expression),
    option!(CloseUp "PLACE" "A close-up in place of the usual ones, repeatable",
        (style.close_ups) is each Place),
];

const MOTION: &[OptionInfo] = &[
    option!(Animation "KIND"
        "A directed story, the path drawing itself, or the story as a page for each click",
        (style.animation) is one of AnimationKind),
    option!(Chapters "LIST" "The parts of a walk's story to show",
        (style.chapters) is ChoiceList,
        |list| text::list(list, Chapter::named)?, |chapters| Some(text::spell_choices(chapters)),
        choices: Chapter::names),
    option!(SlowSteps "N" "The moves that a story explains one by one",
        (style.slow_steps) is WholeNumber,
        |word| text::small_count(word)?, |steps| Some(spell(steps)),
        range: |_| whole(0..=limits::SLOW_STEPS)),
    option!(Duration "SECONDS" "The whole running time; by default as long as the story needs",
        (style.duration) is Decimal, |word| Some(text::seconds(word)), |seconds| seconds.map(spell),
        range: |_| Some(limits::DURATION)),
    option!(Fps "N" "Frames a second; a GIF shows at most 50",
        (style.fps) is WholeNumber, |word| text::small_count(word)?, |fps| Some(spell(fps)),
        range: |_| whole(1..=limits::FPS)),
    option!(Hold "SECONDS"
        "Time on the last frame; by default 3, or a quarter of a short animation",
        (style.hold) is Decimal, |word| Some(text::seconds(word)), |seconds| seconds.map(spell),
        range: |_| Some(0.0..=limits::SECONDS)),
    option!(Plays "N" "How often a GIF plays, or `forever`",
        (style.plays) is WholeNumber,
        |word| text::count_or("forever", word, u16::MAX.into())?.map(|n| n as u16),
        |plays| Some(plays.map_or(spell("forever"), spell)),
        choices: || vec!["forever"],
        range: |_| whole(1..=u16::MAX.into())),
    option!(Poster "Open on the finished picture", (style.poster) is switch),
    option!(MaxBytes "SIZE" "Fit a GIF or MP4 in this size, such as 5MB",
        (style.max_bytes) is Bytes, |size| Some(text::bytes(size)?), |bytes| bytes.map(spell)),
];

const DATA: &[OptionInfo] = &[
    option!(Terms "EXPR"
        "What the b-file holds: squares, key, unvisited, at-distance, within-distance, or an \
         expression",
        (query.terms) is Expression, |terms| terms.parse()?, |terms| Some(spell(terms)),
        choices: Terms::names, is_common: true),
    option!(Where "EXPR" "Keep only the rows where this is true, in the b-file and the CSV",
        (query.filter) is Expression, |test| Some(test.parse()?), |test| test.as_ref().map(spell)),
    option!(AddColumn "EXPR" "One more column of the CSV, repeatable",
        (query.more_columns) is each Expression),
    option!(Explain "PLACE"
        "Make the CSV the moves weighed for one step: to a square or a cell, step=307, a(308), \
         end or largest",
        (explain) is Place, |place| Some(place.parse()?), |place| place.map(spell)),
];

const INDEX: &[OptionInfo] = &[
    option!(Transform "LIST"
        "Change the b-file's terms by any of sums, differences, distinct, records, sort and \
         inverse, in the order given",
        (query.transforms) is ChoiceSequence, |list| text::list(list, Transform::named)?,
        |transforms| (!transforms.is_empty()).then(|| text::spell_choices(transforms)),
        choices: Transform::names),
    option!(Offset "N" "The b-file's first index",
        (query.offset) is WholeNumber, |word| Some(text::signed(word)?), |offset| offset.map(spell),
        range: |_| Some(-(limits::SQUARE as f64)..=limits::SQUARE as f64)),
];

const TRACE: &[OptionInfo] = &[
    option!(Columns "LAYOUT"
        "What the numbers are: `square`, `index,square` or `x,y`; where y or the row counts \
         downwards, `x,-y`, `row,col` or `col,row`",
        (columns of Trace) is one of Columns),
    option!(Origin "X,Y"
        "The file's name for the cell (0, 0), as written in it, or `first` for its first cell",
        (origin of Trace) is Coordinates,
        |cell| text::origin(cell)?, |origin| Some(text::spell_origin(*origin)),
        choices: || vec!["first"]),
    option!(Outcome "HOW"
        "How the walk ended, if you know better than its last square shows",
        (outcome of Trace) is Choice,
        |word| Some(text::outcome(word)?), |outcome| outcome.map(spell),
        choices: || text::OUTCOMES.map(|outcome| outcome.name()).to_vec()),
];

/// What a picture stores in place of its file of values. It is no flag.
pub(in crate::recipe) const NEEDS_VALUES: OptionInfo =
    option!(NeedsValues "The recipe needs --values", (files.needs_values) is switch);

/// A key of a recipe that is no flag. It decides which job there is, so the job is made with it.
pub(in crate::recipe) const COMMAND: OptionInfo = OptionInfo {
    read: |_, word| Command::named(word).map(drop),
    write: |settings| vec![spell(settings.command().name())],
    ..OptionInfo::new(OptionName::Command, "COMMAND", "What is computed", OptionKind::Choice)
};

const EVERY: &[Command] =
    &[Command::Walk, Command::Distance, Command::Sweep, Command::Place, Command::Board];
const WINDOWED: &[Command] = &[Command::Distance, Command::Place, Command::Board];
const ALL_BUT_SWEEP: &[Command] =
    &[Command::Walk, Command::Distance, Command::Place, Command::Board];

const fn group(
    heading: &'static str,
    commands: &'static [Command],
    options: &'static [OptionInfo],
) -> OptionGroup {
    OptionGroup { heading, commands, is_for_traces: false, decides: false, options }
}

pub(super) static GROUPS: &[OptionGroup] = &[
    OptionGroup { decides: true, ..group("Board and piece", EVERY, BOARD) },
    OptionGroup { decides: true, ..group("Rule", &[Command::Walk, Command::Sweep], RULE) },
    OptionGroup { decides: true, ..group("Window", WINDOWED, WINDOW) },
    OptionGroup { decides: true, ..group("Distance", &[Command::Distance], DISTANCE) },
    OptionGroup { decides: true, ..group("Sweep", &[Command::Sweep], SWEEP) },
    OptionGroup { decides: true, ..group("Placement", &[Command::Place], PLACE) },
    OptionGroup { decides: true, ..group("Value", &[Command::Board], VALUE) },
    group("Comparison", &[Command::Compare], COMPARE),
    group("Look", EVERY, LOOK),
    group("Figure", EVERY, FIGURE),
    group("Motion", ALL_BUT_SWEEP, MOTION),
    group("Data", ALL_BUT_SWEEP, DATA),
    group("B-file", EVERY, INDEX),
    OptionGroup { is_for_traces: true, decides: true, ..group("Trace", &[], TRACE) },
];
