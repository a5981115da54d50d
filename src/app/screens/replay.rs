//! The panel of a replay: steps, variations, comments, and playing on.

use bevy::prelude::*;

use super::{Screen, advice, back, go, move_list, panel, request, review, settings_mut};
use crate::app::board::Board;
use crate::app::coaching::analysis::Analysis;
use crate::app::input::keymap::Action;
use crate::app::language::t;
use crate::app::phrases;
use crate::app::turn::Request;
use crate::app::ui::{El, GAP, SMALL, Scrolls, Shortcut, Ui};
use crate::record::printable;
use crate::rules::Color as Side;

const COMMENT: &str = "comment";
/// More than anyone reads in a side panel, and as much as can be laid out in a frame.
const LONGEST_COMMENT: usize = 8000;

pub(super) fn view(ui: &Ui) -> El {
    let board = ui.board();
    let numbers = ui.button("numbers").small().selected(ui.settings().move_numbers).toggle();
    let play_on = ui.button("play-on").small().enabled(board.game().outcome().is_none());
    El::column(6.0)
        .child(header(ui, board))
        .child(variations(ui, board))
        .child(if ui.get::<Analysis>().is_on {
            Some(advice::analysis(ui))
        } else {
            review::view(ui)
        })
        .child(comment(ui, board))
        .child(move_list::view(ui))
        .children(panel::messages(ui))
        .child(steps(ui, board))
        .child(El::row(GAP).children([
            advice::analysis_button(ui).grow(1.0),
            numbers.on(|world| settings_mut(world).move_numbers ^= true).grow(1.0),
            play_on.on(|world| go(world, Screen::PlayOn)).grow(1.5),
        ]))
        .child(
            ui.buttons(
                [leave_button(ui), panel::menu_button(ui.button("menu"))]
                    .map(|button| button.height(34.0)),
            ),
        )
        .child(panel::footer(ui))
}

/// Back to the game that this was opened from, or else to the screen before.
pub(super) fn leave_button(ui: &Ui) -> El {
    ui.button("back").key(Shortcut::Key(KeyCode::Backspace)).on(|world| {
        match world.resource::<Board>().has_previous() {
            true => _ = world.write_message(Request::Return),
            false => back(world),
        }
    })
}

fn header(ui: &Ui, board: &Board) -> El {
    let (rules, info) = (board.rules(), board.info());
    let player = |side| {
        let name = ui.text(phrases::player(ui, board, side), 16.0).bold().no_wrap();
        El::row(7.0).grow(1.0).clipped().child(ui.piece(rules, side, 18.0)).child(name)
    };
    let about = phrases::shortened(&format!("{} {}", info.date, info.title), 80);
    let (played, total) = (board.listed_up_to(board.depth()), board.listed_count());
    let to_move = t!(ui, "to-move", name = phrases::side(ui, rules, board.game().to_move()));
    let (title, detail) = match board.finish() {
        Some(finish) => (phrases::verdict(ui, board, finish), phrases::manner(ui, board, finish)),
        None => (
            t!(ui, "move-of", n = played, total = total),
            phrases::last_move(ui, board)
                .map_or(to_move.clone(), |last| format!("{last} · {to_move}")),
        ),
    };
    let (games, index) = board.file();
    let open = |step: isize| {
        let (games, index) =
            (games.clone(), index.checked_add_signed(step).filter(|&i| i < games.len())?);
        Some(move |world: &mut World| {
            world.write_message(Request::Open(Box::new(Board::replay(games.clone(), index))));
        })
    };
    let switch = (games.len() > 1).then(|| {
        stepper(
            ui,
            "game",
            t!(ui, "game-of", n = index + 1, total = games.len()),
            [open(-1), open(1)],
            None,
        )
    });
    ui.card(3.0)
        .padding(12.0, 9.0)
        .child(El::row(GAP).children(Side::BOTH.map(player)))
        .child(
            (!about.is_empty()).then(|| El::row(0.0).clipped().child(ui.caption(about).no_wrap())),
        )
        .child(switch)
        .child(ui.text(title, 20.0).bold().named("status"))
        .child(ui.caption(detail))
}

/// A label with a button to each side of it in the order.
fn stepper(
    ui: &Ui,
    id: &str,
    label: String,
    handlers: [Option<impl Fn(&mut World) + Send + Sync + 'static>; 2],
    keys: Option<[KeyCode; 2]>,
) -> El {
    let buttons = handlers.into_iter().enumerate().map(|(way, handler)| {
        let arrows = if keys.is_some() { ["↑", "↓"] } else { ["‹", "›"] };
        let id = format!("{id}-{}", ["before", "after"][way]);
        let button = ui.labelled(&id, arrows[way].into()).spoken(&id).small();
        let button = keys
            .into_iter()
            .fold(button, |button, keys| button.quiet_key(Shortcut::Key(keys[way])));
        let button = button.enabled(handler.is_some());
        button.on(move |world| handler.iter().for_each(|handler| handler(world))).size(36.0, 28.0)
    });
    El::row(4.0).child(ui.text(label, SMALL).no_wrap().grow(1.0)).children(buttons)
}

fn variations(ui: &Ui, board: &Board) -> Option<El> {
    let (all, index) = board.alternatives();
    let main = board
        .branching_depth()
        .map(|_| ui.button("main-line").small().on(request(Request::MainLine)).height(28.0));
    if all.len() < 2 {
        return main.map(|main| {
            El::row(4.0)
                .padding(4.0, 0.0)
                .child(ui.caption(t!(ui, "in-variation")).grow(1.0))
                .child(main)
        });
    }
    let visit = |step: usize| Some(request(Request::Visit(all[(index + step) % all.len()])));
    let label = t!(ui, "variation-of", n = index + 1, total = all.len());
    let keys = Some([KeyCode::ArrowUp, KeyCode::ArrowDown]);
    Some(
        stepper(ui, "variation", label, [visit(all.len() - 1), visit(1)], keys)
            .padding(4.0, 0.0)
            .child(main),
    )
}

fn comment(ui: &Ui, board: &Board) -> Option<El> {
    let comment = Some(board.notes().comment.trim()).filter(|comment| !comment.is_empty())?;
    let comment: String = comment.chars().take(LONGEST_COMMENT).collect();
    let text = comment
        .lines()
        .map(|line| printable(&line.replace('\t', " ")))
        .collect::<Vec<_>>()
        .join("\n");
    ui.get::<Scrolls>().show(COMMENT, board.revision());
    let content = El::column(0.0).child(ui.text(text, SMALL).named("comment-text"));
    Some(
        ui.card(0.0)
            .padding(12.0, 8.0)
            .grow(1.0)
            .style(|node| node.min_height = px(60))
            .child(ui.scrolling(COMMENT, content)),
    )
}

fn steps(ui: &Ui, board: &Board) -> El {
    let (at, last) = (board.depth(), board.last_depth());
    let step = |id: &str, label: &str, to: usize, keys: &[Shortcut]| {
        let button = ui.labelled(id, label.into()).spoken(&format!("step-{id}"));
        let button = keys.iter().fold(button, |button, &key| button.quiet_key(key));
        let press = request(Request::GoTo(to));
        // At either end the key still belongs to the button, and does not move the focus.
        let button = button.enabled(to != at).on(press).height(34.0);
        button.children(keys.iter().filter(|_| to == at).map(|&key| El::shortcut(key, |_| {})))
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
