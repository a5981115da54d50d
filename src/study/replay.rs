//! The panel of a replay: steps, variations, comments, and playing on.

use bevy::prelude::*;
use wuzi_record::RuleSource;
use wuzi_rules::{Color as Side, IllegalMoveError, Point, Rule};
use wuzi_study::{Replay, Seek};
use wuzi_words::{printable, t};

use super::analysis::{Analysis, card as advice};
use super::tools::Study;
use crate::game::board::{BoardWriter, Browse, Content, Mode, Open};
use crate::game::input::Place;
use crate::game::panel::{self, AddPanel, move_list};
use crate::settings::ChangeSetting;
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{Go, Overlay, Screen};
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Shortcut, Slot, Ui};

const COMMENT: &str = "comment";
/// More than anyone reads in a side panel, and as much as can be laid out in a frame.
const LONGEST_COMMENT: usize = 8000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_stone).add_observer(try_move.run_if(in_state(Mode::Replay))).add_panel(
        Mode::Replay,
        |ui| {
            let panel = view(ui, ui.board().replay()?);
            Some(panel.scrolls_to_top_on(ui.get::<Analysis>().is_on()))
        },
    );
}

/// Plays a move in a replay or a study, whatever the study uses its clicks for.
#[derive(Event, Clone, Copy)]
pub struct PlayStone(pub Point);

fn try_move(place: On<Place>, mut commands: Commands) {
    commands.trigger(PlayStone(place.0));
}

fn play_stone(play: On<PlayStone>, mut board: BoardWriter) {
    board.place_with(play.0, |content| match content {
        Content::Replay(replay) => replay.try_move(play.0),
        _ => Err(IllegalMoveError::GameOver),
    });
}

fn view(ui: &Ui, replay: &Replay) -> El {
    let study = ui.labelled("open-study", t!(ui, "way-study")).small();
    let ways_out = [Some(leave_button(ui)), (!ui.is_narrow()).then(|| panel::menu_button(ui))];
    let is_analysed = ui.get::<Analysis>().is_on();
    let coach = if is_analysed { Some(advice::analysis(ui)) } else { ui.slot(Slot::Review) };
    let is_news = is_analysed || coach.as_ref().is_some_and(|card| card.is_news);
    let mut top = [Some(header(ui, replay)), doubts(ui, replay), variations(ui, replay), coach];
    if ui.is_narrow() && is_news {
        top.rotate_right(1);
    }
    El::column(space::CLOSE)
        .children(top.into_iter().flatten())
        .child(comment(ui, replay))
        .child(move_list::view(ui))
        .children(panel::messages(ui))
        .child(steps(ui, replay))
        .child(ui.toolbar([
            advice::analysis_button(ui),
            numbers_button(ui),
            study.enabled(!ui.board().hides_fouls()).on(Study::This),
            play_on_button(ui),
        ]))
        .child(
            ui.buttons(ways_out.into_iter().flatten().map(|button| button.height(height::PANEL))),
        )
        .child(panel::footer(ui))
}

pub fn numbers_button(ui: &Ui) -> El {
    let has_numbers = ui.settings().move_numbers;
    ui.button("numbers").small().toggle(has_numbers).on(ChangeSetting::MoveNumbers(!has_numbers))
}

pub fn play_on_button(ui: &Ui) -> El {
    let button = ui.labelled("play-on", t!(ui, "play-on-short")).small();
    button.enabled(ui.board().game().outcome().is_none()).on(Go::To(Screen::PlayOn))
}

pub fn leave_button(ui: &Ui) -> El {
    ui.button("back").key(Shortcut::Key(KeyCode::Backspace)).on(panel::way_back(ui))
}

fn header(ui: &Ui, replay: &Replay) -> El {
    let (rules, info, players) = (replay.rules(), replay.info(), ui.board().players(ui));
    let player = |side: Side| {
        let name = ui.text(players.name(side), font::LABEL).bold();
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
    ui.card(space::THIN)
        .padding(space::ROOMY, space::CARD)
        .child(El::row(space::NORMAL).children(Side::BOTH.map(player)))
        .child((!about.is_empty()).then(|| ui.one_line("about", ui.caption(about))))
        .child(game_switch(ui, replay))
        .child(ui.text(title, font::HEADING).bold().named("status"))
        .child(ui.caption(detail))
}

pub fn game_switch(ui: &Ui, replay: &Replay) -> Option<El> {
    let (index, games) = replay.place_in_file();
    let others = [index.checked_sub(1), Some(index + 1).filter(|&next| next < games)];
    let intents = others.map(|other| Some(Open::GameOfFile(other?).into()));
    (games > 1).then(|| {
        stepper(ui, "game", t!(ui, "game-of", n = index + 1, total = games), intents, None)
    })
}

/// What the file left open: its rule, and the encoding of its text. One click puts either right.
pub fn doubts(ui: &Ui, replay: &Replay) -> Option<El> {
    let (current, source) = (replay.rules().rule(), replay.record().rule_source());
    let message = match source {
        RuleSource::Stated => None,
        RuleSource::Assumed => Some("rule-assumed"),
        RuleSource::Guessed => Some("rule-guessed"),
    };
    let rules = message.map(|_| {
        ui.buttons([Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro].map(|rule| {
            let button = ui.labelled(format!("rule/{rule}"), text::rule(ui, rule)).small();
            button
                .chosen(rule == current)
                .on(Open::UnderRule(rule))
                .height(height::TINY)
                .padding(0.0, 0.0)
        }))
    });
    let encoding = encoding_link(ui, replay);
    let caption = message.map(|message| ui.caption(t!(ui, message)).no_wrap().named("rule-source"));
    (caption.is_some() || encoding.is_some()).then(|| {
        let words = El::row(0.0)
            .wrapping()
            .padding(space::TIGHT, 0.0)
            .child(caption)
            .child(El::spacer())
            .child(encoding);
        El::column(space::THIN)
            .child(words)
            .child(rules.map(|row| row.style(|node| node.column_gap = px(space::TIGHT))))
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
        button.enabled(intent.is_some()).on(intent.unwrap_or_default()).size(36.0, height::TINY)
    });
    El::row(space::TIGHT).child(ui.text(label, font::SMALL).no_wrap().grow(1.0)).children(buttons)
}

fn variations(ui: &Ui, replay: &Replay) -> Option<El> {
    let (all, index) = replay.alternatives();
    let main = replay
        .branching_depth()
        .map(|_| ui.button("main-line").small().on(Browse(Seek::MainLine)).height(height::TINY));
    if all.len() < 2 {
        return main.map(|main| {
            El::row(space::TIGHT)
                .padding(space::TIGHT, 0.0)
                .child(ui.caption(t!(ui, "in-variation")).grow(1.0))
                .child(main)
        });
    }
    let visit = |step: usize| Some(Browse(Seek::Node(all[(index + step) % all.len()])).into());
    let label = t!(ui, "variation-of", n = index + 1, total = all.len());
    let keys = Some([KeyCode::ArrowUp, KeyCode::ArrowDown]);
    Some(
        stepper(ui, "variation", label, [visit(all.len() - 1), visit(1)], keys)
            .padding(space::TIGHT, 0.0)
            .child(main),
    )
}

pub fn shown_comment(comment: &str) -> String {
    let comment: String = comment.chars().take(LONGEST_COMMENT).collect();
    comment.lines().map(printable).collect::<Vec<_>>().join("\n")
}

fn comment(ui: &Ui, replay: &Replay) -> Option<El> {
    let comment = Some(replay.notes().comment.trim()).filter(|comment| !comment.is_empty())?;
    let text = shown_comment(comment);
    let content = El::column(0.0).child(ui.text(text, font::SMALL).named("comment-text"));
    Some(
        ui.card(0.0)
            .padding(space::ROOMY, space::NORMAL)
            .grow(1.0)
            .style(|node| node.min_height = px(60))
            .child(ui.scrolling_text(COMMENT, ui.board().revision(), content)),
    )
}

/// In a narrow form the menu's button is with them, as they alone stay in view.
pub fn steps(ui: &Ui, replay: &Replay) -> El {
    let (at, last) = (replay.depth(), replay.last_depth());
    let step = |id: &str, label: &str, to: Option<Intent>, keys: &[Shortcut]| {
        let button = ui.labelled(id, label.into()).spoken(&format!("step-{id}"));
        let button = keys.iter().fold(button, |button, &key| button.quiet_key(key));
        // At either end the key still belongs to the button, and does not move the focus.
        let idle = keys.iter().filter(|_| to.is_none());
        let idle: Vec<El> = idle.map(|&key| El::shortcut(key, Intent::default())).collect();
        button.enabled(to.is_some()).on(to.unwrap_or_default()).height(height::PANEL).children(idle)
    };
    let seek = |to: usize| (to != at).then(|| Browse(Seek::Depth(to)).into());
    // Where the line ends, the record may go on from the same position elsewhere.
    let next =
        seek(last.min(at + 1)).or(replay.position_info().main_move.map(|it| PlayStone(it).into()));
    ui.buttons(
        [
            step("first", "|←", seek(0), &[Shortcut::Key(KeyCode::Home)]),
            step(
                "previous",
                "←",
                seek(at.saturating_sub(1)),
                &[Shortcut::Key(KeyCode::ArrowLeft), Shortcut::Bound(KeyAction::Undo)],
            ),
            step(
                "next",
                "→",
                next,
                &[Shortcut::Key(KeyCode::ArrowRight), Shortcut::Bound(KeyAction::Redo)],
            ),
            step("last", "→|", seek(last), &[Shortcut::Key(KeyCode::End)]),
        ]
        .into_iter()
        .chain(ui.is_narrow().then(|| panel::menu_button(ui))),
    )
    .pinned()
}

pub fn encoding_link(ui: &Ui, replay: &Replay) -> Option<El> {
    let name = replay.source()?.encoding?.name();
    let link = ui.labelled_link("encoding", t!(ui, "encoding-is", name = name));
    Some(link.on(Go::Over(Overlay::Encoding)).height(22.0))
}
