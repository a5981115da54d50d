//! The panel of the study: the file, its tree and comment, four tabs of tools, and the steps.

mod engine;
mod practice;
mod tools;
mod tree;

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_record::RuleSource;
use wuzi_rules::Symmetry;
use wuzi_study as study;
use wuzi_study::{Change, Replay, Seek, Stage};
use wuzi_words::t;

use super::practice::Practise;
use super::replay;
use super::tools::{ChooseTool, Revise, StudyTools, Tab};
use crate::game::board::Browse;
use crate::game::panel;
use crate::saving::COMMENT_FIELD;
use crate::saving::files::{AskForPath, SaveStudy};
use crate::text;
use crate::ui::navigation::{Go, Overlay, Purpose, Screen};
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{El, Field, Shortcut, Ui, UseField};

pub fn view(ui: &Ui, study: &Replay) -> El {
    let (desk, panel) = (ui.get::<StudyTools>(), El::column(space::SNUG).child(header(ui, study)));
    if let Some(practice) = &desk.practice {
        // At the end of a line Enter begins another, and types no move.
        let messages =
            panel::messages(ui).into_iter().filter(|_| practice.stage(study) != Stage::Ended);
        return panel
            .child(practice::view(ui, study, practice))
            .children(messages)
            .child(panel::footer(ui))
            .child(El::shortcut(Shortcut::Key(KeyCode::BrowserBack), Practise::Stop));
    }
    // A guess is pointed out as a library opens. After that it is under Edit.
    let is_guess = study.record().rule_source() == RuleSource::Guessed && study.depth() == 0;
    let tabs = [
        (Tab::Engine, "engine"),
        #[cfg(not(target_family = "wasm"))]
        (Tab::Games, "games"),
        (Tab::Marks, "marks"),
        (Tab::Edit, "edit"),
    ];
    let tabs = tabs.map(|(tab, name)| {
        ui.button(&format!("tab-{name}")).small().chosen(desk.tab == tab).on(ChooseTool::Tab(tab))
    });
    let tab = match desk.tab {
        Tab::Engine => engine::view(ui),
        #[cfg(not(target_family = "wasm"))]
        Tab::Games => super::collection::tab::view(ui),
        #[cfg(target_family = "wasm")]
        Tab::Games => engine::view(ui),
        Tab::Marks => tools::marks(ui, study),
        Tab::Edit => tools::edits(ui, study, !is_guess),
    };
    let turn = |message, turn| ui.button(message).small().on(Revise::Turn(turn));
    let practise = ui.button("practise").small().enabled(!study::library_moves(study).is_empty());
    let menu = ui.button("menu").small().quiet_key(Shortcut::Key(KeyCode::Escape));
    let menu = (!ui.is_narrow()).then(|| menu.on(Go::Over(Overlay::Menu)));
    panel
        .child(is_guess.then(|| replay::doubts(ui, study)).flatten())
        .child(tree::view(ui, study))
        .child(comment(ui, study))
        .child(
            ui.card(space::SNUG)
                .padding(space::SNUG, space::SNUG)
                .grow(3.4)
                .clipped()
                .child(ui.toolbar(tabs))
                .child(tab.grow(1.0)),
        )
        .child(engine::pinned_finding(ui).filter(|_| desk.tab == Tab::Engine))
        .children(panel::messages(ui))
        .child(replay::steps(ui, study))
        .child(ui.toolbar([
            turn("turn-board", Symmetry::clockwise(study.rules().size())),
            turn("flip-board", Symmetry::FLIP),
            ui.button("picture").small().on(Go::To(Screen::Picture)),
            practise.on(Practise::As(study.game().to_move())),
            replay::play_on_button(ui),
        ]))
        .child(
            ui.toolbar(
                [
                    ui.button("save").small().on(SaveStudy),
                    ui.button("save-as").small().on(AskForPath(Purpose::Save)),
                    ui.button("back")
                        .small()
                        .quiet_key(Shortcut::Key(KeyCode::Backspace))
                        .on(panel::way_back(ui)),
                ]
                .into_iter()
                .chain(menu),
            ),
        )
        .child(panel::footer(ui))
        .children(keys(study))
}

/// They work whichever tab is open.
fn keys(study: &Replay) -> Vec<El> {
    let (all, index) = study.alternatives();
    let visit = |step: usize| {
        Browse(Seek::Node(
            all.get((index + step) % all.len().max(1)).copied().unwrap_or(study.at()),
        ))
    };
    vec![
        El::shortcut(Shortcut::Command(KeyCode::KeyZ), Revise::Undo),
        El::shortcut(Shortcut::Command(KeyCode::KeyY), Revise::Redo),
        El::shortcut(Shortcut::Key(KeyCode::Delete), Revise::Edit(Change::Delete)),
        El::shortcut(Shortcut::Key(KeyCode::ArrowUp), visit(all.len().saturating_sub(1))),
        El::shortcut(Shortcut::Key(KeyCode::ArrowDown), visit(1)),
    ]
}

fn header(ui: &Ui, study: &Replay) -> El {
    let players = &study.info().players;
    let has_players =
        !players.black.export_name().is_empty() || !players.white.export_name().is_empty();
    let versus = has_players.then(|| ui.board().players(ui).versus());
    let (name, versus) = match (study.path(), versus) {
        (Some(path), versus) => (text::file_name(&path), versus),
        (None, versus) => (versus.unwrap_or_else(|| t!(ui, "untitled")), None),
    };
    let unsaved = (study.is_unsaved() && !study.is_downloaded()).then(|| {
        let text = ui.text(t!(ui, "not-saved"), font::SMALL).color(ui.colors.warning).no_wrap();
        El::row(space::SNUG).named("not-saved").child(text).child(El::shape(
            Shape::Disc,
            10.0,
            ui.colors.warning,
        ))
    });
    let state = match study.finish() {
        Some(finish) => ui.board().players(ui).verdict(finish),
        None => text::to_move(ui, study.game()),
    };
    let count = study.game().moves().len();
    let moves = (count > 0).then(|| t!(ui, "move-number", n = count));
    let parts: Vec<String> =
        [Some(state), moves, text::opening_shown(ui, study)].into_iter().flatten().collect();
    ui.card(0.0)
        .padding(space::RELAXED, space::SNUG)
        .child(
            El::row(space::NORMAL)
                .child(ui.one_line("file-name", ui.text(name, font::LEAD).bold()).grow(1.0))
                .child(unsaved),
        )
        .child(versus.map(|versus| ui.one_line("about", ui.caption(versus))))
        .child(ui.one_line("status", ui.caption(parts.join(" · "))))
        .child(replay::game_switch(ui, study))
}

/// The position's own comment, which a click opens, and those that it has in another order of moves.
fn comment(ui: &Ui, study: &Replay) -> El {
    let editable = |study: &Replay| {
        study.notes().comment.replace('\t', " ").replace(|c: char| c.is_control() && c != '\n', "")
    };
    let set = move |ui: &Ui, typed: &str| {
        let is_same = ui.board().study().is_none_or(|study| editable(study) == typed);
        Ok(if is_same {
            default()
        } else {
            Revise::Edit(Change::Comment(typed.trim().into())).into()
        })
    };
    let field = Field::new(COMMENT_FIELD, t!(ui, "comment"), editable(study), set)
        .hint(t!(ui, "comment-hint"));
    let field = field.any_script().lines(5).prose();
    if ui.is_editing(COMMENT_FIELD) {
        return ui.field(field);
    }
    let (own, others) = (study.notes().comment.trim(), &study.position_info().comments);
    let own = (!own.is_empty())
        .then(|| ui.text(replay::shown_comment(own), font::SMALL).named("comment-text"));
    let others = (!others.is_empty()).then(|| {
        let text =
            ui.text(replay::shown_comment(&others.join("\n")), font::SMALL).named("other-comments");
        El::column(0.0)
            .child(text)
            .child(ui.text(t!(ui, "from-other-order"), 12.5).color(ui.colors.muted))
    });
    let hint = (own.is_none() && others.is_none()).then(|| ui.caption(t!(ui, "comment-hint")));
    let (share, least) = if hint.is_some() { (0.0, 34) } else { (1.0, 56) };
    let content = El::column(space::TIGHT).child(own).child(others).child(hint);
    ui.card(0.0)
        .padding(space::RELAXED, space::SNUG)
        .grow(share)
        .style(|node| node.min_height = px(least))
        .border(ui.colors.rim, stroke::NORMAL)
        .hover(ui.colors.button)
        .child(ui.scrolling_text("comments", ui.board().revision(), content))
        .on_press(COMMENT_FIELD, t!(ui, "comment"), UseField::Open(field))
}
