//! The middle of the Engine tab, which shows what the analysis or the solver has found.

use bevy::prelude::*;
use wuzi_play::gomocup::Opinion;
use wuzi_words::t;

use crate::study::analysis::{self, Analysis};
use crate::study::replay::PlayStone;
use crate::study::solver::{Finding, Solver};
use crate::study::tools::{StudyTools, Tab, Tool};
use crate::text;
use crate::ui::sizes::{font, radius, space};
use crate::ui::{El, Ui};

const LIST: &str = "lines";
/// Each message of an outside engine is cut to this many characters.
const LONGEST_MESSAGE: usize = 300;

/// Returns the solver's finding if there is one and it is not pinned, and otherwise the analysis.
pub(super) fn view(ui: &Ui, is_outside: bool) -> El {
    if !ui.is_narrow()
        && let Some(finding) = finding(ui)
    {
        return finding;
    }
    let analysis = ui.get::<Analysis>();
    let results = match &analysis.opinion {
        Some(opinion) => outside_opinion(ui, opinion),
        None => lines(ui, analysis),
    };
    let caption = ui.caption(analysis_status(ui, analysis, is_outside));
    El::column(0.0)
        .clipped()
        .child(caption.padding(space::CLOSE, 0.0).named("effort"))
        .child(results)
}

/// Returns the solver's finding for a narrow form, where it stays in view as the panel scrolls.
pub fn pinned_finding(ui: &Ui) -> Option<El> {
    if !ui.is_narrow() || ui.get::<StudyTools>().tab != Tab::Engine {
        return None;
    }
    let finding = finding(ui)?;
    Some(ui.card(0.0).padding(space::TIGHT, space::HAIR).pinned().child(finding))
}

/// Returns how far the search has got, or else what the player can do.
fn analysis_status(ui: &Ui, analysis: &Analysis, is_outside: bool) -> String {
    let has_lines = !analysis.report.lines.is_empty();
    let is_choosing_points = matches!(ui.get::<StudyTools>().tool, Tool::Only | Tool::Without);
    let time = analysis.search_time(ui.get());
    if ui.board().game().outcome().is_some() {
        t!(ui, "refuse-game-over")
    } else if is_choosing_points && !has_lines {
        t!(ui, "click-points")
    } else if analysis.opinion.is_some() || (is_outside && analysis.is_on()) {
        t!(ui, "outside-effort", time = text::duration(time))
    } else if !has_lines && !analysis.is_on() {
        t!(ui, "engine-help")
    } else {
        text::effort(ui, &analysis.report, time)
    }
}

/// Returns the list of the lines that Wuzi's own engine has found.
fn lines(ui: &Ui, analysis: &Analysis) -> El {
    let lines = &analysis.report.lines;
    let rows = ui.rows_in_view(LIST, (lines.len(), analysis::card::row_height(ui)), None);
    let shown = rows.shown.clone().map(|index| analysis::card::row(ui, index, &lines[index]));
    ui.list(rows, El::column(0.0).children(shown))
}

/// Returns the outside engine's move, and under it the engine's messages, the latest first.
fn outside_opinion(ui: &Ui, opinion: &Opinion) -> El {
    let name = ui.board().rules().size().point_name(opinion.point);
    let best_move = El::row(0.0)
        .padding(space::CLOSE, space::HAIR)
        .fill(Color::NONE, radius::SMALL)
        .hover(ui.colors.hover)
        .child(ui.text(name.clone(), font::LABEL).bold())
        .on_press("opinion", name, PlayStone(opinion.point));
    let messages = opinion.messages.iter().rev().map(|message| {
        ui.caption(text::shortened(message, LONGEST_MESSAGE)).padding(space::CLOSE, 0.0)
    });
    let content = El::column(space::HAIR).child(best_move).children(messages);
    ui.scrolling_text("opinion-text", 0, content)
}

/// Returns what the solver says about the position, if it has been asked.
fn finding(ui: &Ui) -> Option<El> {
    let solver = ui.get::<Solver>();
    let board = ui.board();
    let mut content = El::column(space::CLOSE).padding(space::CLOSE, space::HAIR);
    let summary = match solver.finding(board) {
        Some(Finding::Win { win, is_limited }) => {
            text::win_found(ui, board.game(), win, *is_limited)
        }
        Some(Finding::Defences(defences)) => {
            if defences.done < 1.0 {
                content = content.child(ui.progress(defences.done));
            }
            text::defences_found(ui, board.game(), defences)
        }
        None if solver.is_running(board) => t!(ui, "solving"),
        None => return None,
    };
    let content = content.child(ui.text(summary, font::SMALL).named("finding"));
    Some(ui.scrolling_text("finding-text", board.revision(), content))
}
