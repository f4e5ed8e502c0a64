//! A comparison in its room: each panel in its frame, with its words.

use std::ops::Range;
use std::sync::Arc;

use kurbo::Rect;

use super::tiling::{Needs, Tiling};
use crate::base::error::Result;
use crate::draw::{Group, Item, Margins, TextStyle};
use crate::figure::charts::chart::{Annotated, LaidOut};
use crate::figure::page::annotations::PanelReport;
use crate::figure::page::bars::draw_scale;
use crate::figure::page::room::Room;
use crate::figure::scene::panel::{Detail, Panel};
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::SMALL_TEXT;
use crate::figure::words::{PanelResult, Verdict};

/// One chart in its frame.
pub(super) struct FramedChart {
    pub(super) chart: Arc<dyn LaidOut>,
    /// The steps that it shows, if it is a walk.
    pub(super) steps: Option<Range<u64>>,
    pub(super) drawn: PanelReport,
    frame: Rect,
    finished: Group,
}

impl FramedChart {
    pub(super) fn new(
        Annotated { chart, annotations, steps }: Annotated,
        detail: Detail,
        room: &Room,
    ) -> Result<Self> {
        let chart = chart.lay_out(detail, room)?;
        let mut finished = Group { clip: room.main, items: Vec::new() };
        let drawn = annotations.draw(chart.panels(), room.board(), &mut finished);
        Ok(Self { chart, steps, drawn, frame: room.main, finished })
    }
}

/// A chart in a race.
pub(super) struct Running {
    pub(super) panels: Vec<Panel>,
    /// How many times as large as in the finished picture they are drawn.
    pub(super) zoom: f64,
    pub(super) has_ended: bool,
    /// What stands in place of its result until then.
    pub(super) note: Option<PanelResult>,
}

pub(super) struct ComparisonPanels {
    pub(super) frames: Vec<FramedChart>,
    pub(super) tiling: Tiling,
    pub(super) needs: Needs,
    /// The room of all, at the scale that the legend shows.
    pub(super) whole: Viewport,
    /// Whether a race has a counter, and whether that may stand in place of the title.
    pub(super) counts: bool,
    pub(super) title_counts: bool,
    /// Whether its camera pulls back with the walks.
    pub(super) zooms: bool,
    pub(super) verdict: Option<Verdict>,
}

impl ComparisonPanels {
    fn draw_words(&self, out: &mut Group, index: usize, running: Option<&Running>) {
        let (tiling, look) = (&self.tiling, &self.whole.look);
        let (need, frame) = (&self.needs.panels[index], self.frames[index].frame);
        out.border(frame.grown(1.0), 1.0, look.colors.background.mix(look.colors.muted, 0.35));

        let heading = tiling.heading_lines(need);
        let corner = tiling.heading_corner(frame, heading.len());
        let accent = TextStyle { color: look.colors.accent(), ..tiling.heading };
        accent
            .paragraph(std::slice::from_ref(&need.letter), corner)
            .for_each(|line| out.text(line));
        let corner = corner + (tiling.indent(need), 0.0);
        tiling.heading.paragraph(&heading, corner).for_each(|line| out.text(line));

        let zoom = running.map_or(1.0, |running| running.zoom);
        let running = running.filter(|running| !running.has_ended);
        let color = if running.is_some() { look.colors.muted } else { look.colors.text };
        let result = tiling.result_lines(running.map_or(&need.result, |running| &running.note));
        let style = TextStyle { color, ..tiling.result };
        style.paragraph(&result, tiling.result_corner(frame)).for_each(|line| out.text(line));
        if self.needs.has_bars
            && need.is_board
            && let Some(bar) = tiling.bar(frame)
        {
            let share = tiling.result.size / look.body(SMALL_TEXT).size;
            draw_scale(out, &look.scaled(share.min(1.0)), bar, zoom * tiling.scales[index]);
        }
    }

    /// All charts as one panel. Those that are not `running` are finished.
    pub(super) fn panel(&self, running: impl Fn(usize) -> Option<Running>) -> Panel {
        let look = &self.whole.look;
        let mut all = Group { clip: self.whole.area.grown(look.px(8.0)), items: Vec::new() };
        let mut whole = self.whole.clone();
        for (index, framed) in self.frames.iter().enumerate() {
            let running = running(index);
            if let (Some(running), 0) = (&running, index) {
                whole.view.scale *= running.zoom;
            }
            let mut board = Group { clip: framed.frame, items: Vec::new() };
            match &running {
                Some(running) => running.panels.iter().for_each(|panel| panel.draw(&mut board)),
                None => board.items.clone_from(&framed.finished.items),
            }
            all.push(Item::Group(board));
            if self.needs.has_text {
                all.within(all.clip, |out| self.draw_words(out, index, running.as_ref()));
            }
        }
        let mut panel = Panel::new(whole);
        for symbol in self.frames.iter().flat_map(|framed| &framed.drawn.symbols) {
            panel.report_scattered(symbol.clone());
        }
        panel.overlay(move |out, _| all.items.iter().for_each(|item| out.push(item.clone())));
        panel
    }
}
