//! The study's tab for the engine: analysis, finding a win, and defences.

use bevy::prelude::*;
use wuzi_coach::MOST_LINES;
use wuzi_play::Who;
use wuzi_play::gomocup::Opinion;
use wuzi_words::t;

use crate::platform::IS_BROWSER;
use crate::saving::files::AskForPath;
use crate::study::analysis::card::candidate_height;
use crate::study::analysis::{Analyse, Analysis, Ask, card as advice};
use crate::study::replay::PlayStone;
use crate::study::solving::{Finding, Solve, Solving};
use crate::study::tools::{ChooseTool, StudyTools, Tool};
use crate::text;
use crate::ui::intent::{Intent, Then};
use crate::ui::navigation::Purpose;
use crate::ui::sizes::{font, height, radius, space};
use crate::ui::{El, Ui};

const LIST: &str = "lines";

pub fn view(ui: &Ui) -> El {
    let (analysis, is_open) = (ui.get::<Analysis>(), ui.board().game().outcome().is_none());
    let solve = |message, solve| ui.button(message).small().enabled(is_open).on(solve);
    let solvers = match ui.get::<Solving>().is_running(ui.board()) {
        true => ui.toolbar([solve("stop", Solve::Stop)]),
        false => ui.toolbar([
            solve("find-vcf", Solve::ByFours),
            solve("find-vct", Solve::ByThreats),
            solve("defences", Solve::Defences),
        ]),
    };
    let is_outside = analysis.is_outside && ui.settings().analyst.is_some();
    El::column(space::TIGHT)
        .child(controls(ui, analysis, is_outside))
        .child(
            solver(ui)
                .filter(|_| !ui.is_narrow())
                .unwrap_or_else(|| lines(ui, analysis, is_outside))
                .grow(1.0),
        )
        .child(if is_outside { other_analyst(ui) } else { points(ui, analysis) })
        .child(solvers)
}

/// In a narrow form what the solver says stays in view, wherever its buttons have been scrolled.
pub fn pinned_finding(ui: &Ui) -> Option<El> {
    let finding = solver(ui).filter(|_| ui.is_narrow())?;
    Some(ui.card(0.0).padding(space::TIGHT, space::HAIR).pinned().child(finding))
}

fn controls(ui: &Ui, analysis: &Analysis, is_outside: bool) -> El {
    let (is_on, count) = (analysis.is_on(), analysis.question.lines);
    let switch = ui
        .labelled("analyse", t!(ui, if is_on { "stop" } else { "analyse" }))
        .small()
        .toggle(is_on);
    let step = |id: &str, sign: &str, to: usize| {
        let button = ui.labelled(id, sign.into()).spoken(id).small();
        button
            .enabled((1..=MOST_LINES).contains(&to) && !is_outside)
            .on(Ask::Lines(to))
            .size(30.0, height::SMALL)
    };
    let shown = ui
        .text(t!(ui, "line-count", n = if is_outside { 1 } else { count }), font::SMALL)
        .no_wrap();
    let engine =
        ui.settings().analyst.clone().map(|path| text::shortened(&Who::Engine(path).name(), 9));
    let choose: Intent = match engine {
        Some(_) => Ask::Outside(!is_outside).into(),
        None => AskForPath(Purpose::Analyst).into(),
    };
    let outside = ui
        .labelled("analyst", engine.unwrap_or_else(|| t!(ui, "other-engine")))
        .small()
        .toggle(is_outside);
    let outside = outside.on(choose).height(height::SMALL).padding(0.0, 0.0);
    let outside = (!IS_BROWSER).then(|| if ui.is_narrow() { outside } else { outside.grow(1.15) });
    El::row(space::TIGHT)
        .wrapping()
        .child(
            switch
                .on(Solve::Stop.then(Analyse(!is_on)))
                .height(height::SMALL)
                .grow(1.0)
                .style(|it| it.min_width = px(70)),
        )
        .child(step("fewer-lines", "−", count - 1))
        .child(El::row(0.0).width(58.0).centered().child(shown.named("line-count")))
        .child(step("more-lines", "+", count + 1))
        .child(outside)
}

fn other_analyst(ui: &Ui) -> El {
    ui.toolbar([ui.button("choose-engine").small().on(AskForPath(Purpose::Analyst))])
}

/// The next clicks on the board choose the points.
fn points(ui: &Ui, analysis: &Analysis) -> El {
    let (current, question) = (ui.get::<StudyTools>().tool, &analysis.question);
    let tool = |message, tool| {
        let next = if current == tool { Tool::Move } else { tool };
        ui.button(message).small().toggle(current == tool).on(ChooseTool::Tool(next))
    };
    let all = ui
        .button("all-points")
        .small()
        .enabled(!question.only.is_empty() || !question.without.is_empty());
    ui.toolbar([
        tool("only-points", Tool::Only),
        tool("without-points", Tool::Without),
        all.on(Ask::AllPoints.then(ChooseTool::Tool(Tool::Move))),
    ])
}

fn lines(ui: &Ui, analysis: &Analysis, is_outside: bool) -> El {
    let (lines, time) = (&analysis.reading.lines, analysis.time(ui.get()));
    let caption = match ui.get::<StudyTools>().tool {
        _ if ui.board().game().outcome().is_some() => t!(ui, "refuse-game-over"),
        Tool::Only | Tool::Without if lines.is_empty() => t!(ui, "click-points"),
        _ if analysis.opinion.is_some() || (is_outside && analysis.is_on()) => {
            t!(ui, "outside-effort", time = text::duration(time))
        }
        _ if lines.is_empty() && !analysis.is_on() => t!(ui, "engine-help"),
        _ => text::effort(ui, &analysis.reading, time),
    };
    let rows = ui.rows_in_view(LIST, (lines.len(), candidate_height(ui)), None);
    let shown = El::column(0.0)
        .children(rows.shown.clone().map(|index| advice::candidate(ui, index, &lines[index])));
    let list = analysis.opinion.as_ref().map_or_else(|| ui.list(rows, shown), |it| opinion(ui, it));
    El::column(0.0)
        .clipped()
        .child(ui.caption(caption).padding(space::CLOSE, 0.0).named("effort"))
        .child(list)
}

fn opinion(ui: &Ui, Opinion { point, messages, .. }: &Opinion) -> El {
    let name = ui.board().rules().size().point_name(*point);
    let best = El::row(0.0)
        .padding(space::CLOSE, space::HAIR)
        .fill(Color::NONE, radius::SMALL)
        .hover(ui.colors.hover)
        .child(ui.text(name.clone(), font::LABEL).bold());
    let said = messages
        .iter()
        .rev()
        .map(|it| ui.caption(text::shortened(it, 300)).padding(space::CLOSE, 0.0));
    let content = El::column(space::HAIR)
        .child(best.on_press("opinion", name, PlayStone(*point)))
        .children(said);
    ui.scrolling_text("opinion-text", 0, content)
}

fn solver(ui: &Ui) -> Option<El> {
    let (solving, board) = (ui.get::<Solving>(), ui.board());
    let (text, done) = match solving.finding(board) {
        Some(Finding::Win { win, is_limited }) => {
            (text::win_found(ui, board.game(), win, *is_limited), 1.0)
        }
        Some(Finding::Defences(found)) => {
            (text::defences_found(ui, board.game(), found), found.done)
        }
        None if solving.is_running(board) => (t!(ui, "solving"), 1.0),
        None => return None,
    };
    let content = El::column(space::CLOSE)
        .padding(space::CLOSE, space::HAIR)
        .child((done < 1.0).then(|| ui.progress(done)))
        .child(ui.text(text, font::SMALL).named("finding"));
    Some(ui.scrolling_text("finding-text", board.revision(), content))
}
