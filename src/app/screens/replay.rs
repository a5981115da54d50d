//! The panel of a replay: steps, variations, comments, and playing on.

use bevy::prelude::*;

use super::{advice, encoding_link, move_list, panel, review};
use crate::app::coaching::Analysis;
use crate::app::intent::Intent;
use crate::app::keys::Action;
use crate::app::navigation::{Go, Screen};
use crate::app::settings::Set;
use crate::app::turn::{Browse, Open};
use crate::app::ui::{El, GAP, SMALL, Shortcut, Ui};
use crate::record::{RuleSource, printable};
use crate::rules::{Color as Side, Rule};
use crate::study::{Replay, Seek};
use crate::text::{self, t};

const COMMENT: &str = "comment";
/// More than anyone reads in a side panel, and as much as can be laid out in a frame.
const LONGEST_COMMENT: usize = 8000;

pub(super) fn view(ui: &Ui, replay: &Replay) -> El {
    let has_numbers = ui.settings().move_numbers;
    let numbers = ui.button("numbers").small().toggle(has_numbers);
    let play_on = ui.button("play-on").small().enabled(replay.game().outcome().is_none());
    El::column(6.0)
        .child(header(ui, replay))
        .child(doubts(ui, replay))
        .child(variations(ui, replay))
        .child(if ui.get::<Analysis>().is_on() {
            Some(advice::analysis(ui))
        } else {
            review::view(ui)
        })
        .child(comment(ui, replay))
        .child(move_list::view(ui))
        .children(panel::messages(ui))
        .child(steps(ui, replay))
        .child(El::row(GAP).children([
            advice::analysis_button(ui).grow(1.0),
            numbers.on(Set::MoveNumbers(!has_numbers)).grow(1.0),
            play_on.on(Go::To(Screen::PlayOn)).grow(1.5),
        ]))
        .child(
            ui.buttons(
                [leave_button(ui), panel::menu_button(ui)].map(|button| button.height(34.0)),
            ),
        )
        .child(panel::footer(ui))
}

/// Back to the game that this was opened from, to its file's games, or else to the screen before.
pub(super) fn leave_button(ui: &Ui) -> El {
    let button = ui.button("back").key(Shortcut::Key(KeyCode::Backspace));
    match ui.board().replay().map(Replay::place_in_file) {
        _ if ui.board().has_previous() => button.on(Open::Previous),
        Some((_, 2..)) => button.on(Go::FileGames),
        _ => button.on(Go::Back),
    }
}

fn header(ui: &Ui, replay: &Replay) -> El {
    let (rules, info, players) = (replay.rules(), replay.info(), ui.board().players(ui));
    let player = |side: Side| {
        let name = ui.text(players.name(side), 16.0).bold();
        let name = ui.one_line(format!("name/{}", side.name()), name).grow(1.0);
        El::row(7.0).grow(1.0).child(ui.piece(rules, side, 18.0)).child(name)
    };
    let about = text::shortened(&format!("{} {}", info.date, info.title), 80);
    let (played, total) = (replay.listed_up_to(replay.depth()), replay.listed_count());
    let to_move = text::to_move(ui, replay.game());
    let (title, detail) = match replay.finish() {
        Some(finish) => (players.verdict(finish), text::manner(ui, replay.game(), finish)),
        None => (
            t!(ui, "move-of", n = played, total = total),
            text::last_move(ui, replay.game())
                .map_or(to_move.clone(), |last| format!("{last} · {to_move}")),
        ),
    };
    let (index, games) = replay.place_in_file();
    let switch = (games > 1).then(|| {
        let others = [index.checked_sub(1), Some(index + 1).filter(|&next| next < games)];
        let label = t!(ui, "game-of", n = index + 1, total = games);
        stepper(ui, "game", label, others.map(|other| Some(Open::GameOfFile(other?).into())), None)
    });
    ui.card(3.0)
        .padding(12.0, 9.0)
        .child(El::row(GAP).children(Side::BOTH.map(player)))
        .child((!about.is_empty()).then(|| ui.one_line("about", ui.caption(about))))
        .child(switch)
        .child(ui.text(title, 20.0).bold().named("status"))
        .child(ui.caption(detail))
}

/// What the file left open: its rule, and the encoding of its text. One click puts either right.
fn doubts(ui: &Ui, replay: &Replay) -> Option<El> {
    let (current, source) = (replay.rules().rule(), replay.record().rule_source());
    let message = match source {
        RuleSource::Stated => None,
        RuleSource::Assumed => Some("rule-assumed"),
        RuleSource::Guessed => Some("rule-guessed"),
    };
    let rules = message.map(|_| {
        ui.buttons([Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro].map(|rule| {
            let button = ui.labelled(format!("rule/{rule}"), text::rule(ui, rule)).small();
            button.chosen(rule == current).on(Open::UnderRule(rule)).height(28.0).padding(0.0, 0.0)
        }))
    });
    let encoding = encoding_link(ui, replay);
    let caption = message.map(|message| ui.caption(t!(ui, message)).no_wrap().named("rule-source"));
    (caption.is_some() || encoding.is_some()).then(|| {
        let words =
            El::row(0.0).padding(4.0, 0.0).child(caption).child(El::spacer()).child(encoding);
        El::column(3.0)
            .child(words)
            .child(rules.map(|row| row.style(|node| node.column_gap = px(4))))
    })
}

/// A label with a button to each side of it in the order.
fn stepper(
    ui: &Ui,
    id: &str,
    label: String,
    intents: [Option<Intent>; 2],
    keys: Option<[KeyCode; 2]>,
) -> El {
    let buttons = intents.into_iter().enumerate().map(|(way, intent)| {
        let arrows = if keys.is_some() { ["↑", "↓"] } else { ["‹", "›"] };
        let id = format!("{id}-{}", ["before", "after"][way]);
        let button = ui.labelled(&id, arrows[way].into()).spoken(&id).small();
        let button = keys
            .into_iter()
            .fold(button, |button, keys| button.quiet_key(Shortcut::Key(keys[way])));
        button.enabled(intent.is_some()).on(intent.unwrap_or_default()).size(36.0, 28.0)
    });
    El::row(4.0).child(ui.text(label, SMALL).no_wrap().grow(1.0)).children(buttons)
}

fn variations(ui: &Ui, replay: &Replay) -> Option<El> {
    let (all, index) = replay.alternatives();
    let main = replay
        .branching_depth()
        .map(|_| ui.button("main-line").small().on(Browse(Seek::MainLine)).height(28.0));
    if all.len() < 2 {
        return main.map(|main| {
            El::row(4.0)
                .padding(4.0, 0.0)
                .child(ui.caption(t!(ui, "in-variation")).grow(1.0))
                .child(main)
        });
    }
    let visit = |step: usize| Some(Browse(Seek::Node(all[(index + step) % all.len()])).into());
    let label = t!(ui, "variation-of", n = index + 1, total = all.len());
    let keys = Some([KeyCode::ArrowUp, KeyCode::ArrowDown]);
    Some(
        stepper(ui, "variation", label, [visit(all.len() - 1), visit(1)], keys)
            .padding(4.0, 0.0)
            .child(main),
    )
}

fn comment(ui: &Ui, replay: &Replay) -> Option<El> {
    let comment = Some(replay.notes().comment.trim()).filter(|comment| !comment.is_empty())?;
    let comment: String = comment.chars().take(LONGEST_COMMENT).collect();
    let text = comment
        .lines()
        .map(|line| printable(&line.replace('\t', " ")))
        .collect::<Vec<_>>()
        .join("\n");
    let content = El::column(0.0).child(ui.text(text, SMALL).named("comment-text"));
    Some(
        ui.card(0.0)
            .padding(12.0, 8.0)
            .grow(1.0)
            .style(|node| node.min_height = px(60))
            .child(ui.scrolling(COMMENT, ui.board().revision(), content)),
    )
}

fn steps(ui: &Ui, replay: &Replay) -> El {
    let (at, last) = (replay.depth(), replay.last_depth());
    let step = |id: &str, label: &str, to: usize, keys: &[Shortcut]| {
        let button = ui.labelled(id, label.into()).spoken(&format!("step-{id}"));
        let button = keys.iter().fold(button, |button, &key| button.quiet_key(key));
        // At either end the key still belongs to the button, and does not move the focus.
        let button = button.enabled(to != at).on(Browse(Seek::Depth(to))).height(34.0);
        button.children(
            keys.iter().filter(|_| to == at).map(|&key| El::shortcut(key, Intent::default())),
        )
    };
    ui.buttons([
        step("first", "|←", 0, &[Shortcut::Key(KeyCode::Home)]),
        step(
            "previous",
            "←",
            at.saturating_sub(1),
            &[Shortcut::Key(KeyCode::ArrowLeft), Shortcut::Bound(Action::Undo)],
        ),
        step(
            "next",
            "→",
            last.min(at + 1),
            &[Shortcut::Key(KeyCode::ArrowRight), Shortcut::Bound(Action::Redo)],
        ),
        step("last", "→|", last, &[Shortcut::Key(KeyCode::End)]),
    ])
}
