//! Whose turn it is. This module runs the computer and the clocks, and alone writes to the board.

mod clock;
mod computer;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::ExitSystems;

pub use computer::Thinking;

use super::board::{Board, Edit, Findings, Mode};
use super::input::key_names::KeyNames;
use super::input::keymap::Action;
use super::language::{Words, t};
use super::notice::Notices;
use super::screens::{Overlay, Screen};
use super::settings::Settings;
use super::sound::Cue;
use super::{Step, StepSystems, phrases};
use crate::record::{Ending, NodeId, Record};
use crate::rules::{Color, IllegalMove, Point, Rules, Swap2Choice};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Board::new(Mode::Preview, Record::new(Rules::GOMOKU)))
        .insert_resource(Brush(Color::Black))
        .init_resource::<Thinking>()
        .init_resource::<clock::RunningSince>()
        .add_message::<MoveWanted>()
        .add_message::<Request>()
        .add_systems(
            Step,
            (clock::charge_time, serve_requests, play_wanted_moves, computer::run_computer)
                .chain()
                .in_set(StepSystems::Turn),
        )
        .add_systems(Step, clock::watch_clock.in_set(StepSystems::React))
        .add_systems(
            Last,
            computer::dismiss_players.after(ExitSystems).run_if(on_message::<AppExit>),
        );
}

/// A person wants a stone here, by mouse, key cursor or typing.
#[derive(Message, Clone, Copy)]
pub struct MoveWanted(pub Point);

/// The colour of the stones placed while a position is being set up.
#[derive(Resource)]
pub struct Brush(pub Color);

/// Every other change to the board.
#[derive(Message, Clone)]
pub enum Request {
    Open(Box<Board>),
    Undo,
    Redo,
    Restart,
    PlayAgain,
    /// Back to the game that this replay was opened from.
    Return,
    Choose(Swap2Choice),
    End(Ending),
    Hold(bool),
    GoTo(usize),
    Visit(NodeId),
    MainLine,
    Edit(Edit),
    Annotate(Findings),
    MarkHinted,
    /// A puzzle's answer to the move that made this revision.
    Reply {
        revision: u64,
        point: Point,
    },
}

/// Whether the game is in front of the player: clocks and the computer wait while it is not.
#[derive(SystemParam)]
pub struct Attention<'w> {
    screen: Res<'w, State<Screen>>,
    overlay: Res<'w, Overlay>,
    notices: Res<'w, Notices>,
}

impl Attention<'_> {
    pub fn is_on_board(&self) -> bool {
        self.screen.shows_board(*self.overlay, &self.notices)
    }

    pub fn is_running(&self, board: &Board) -> bool {
        self.is_on_board() && board.mode() == Mode::Play && !board.held && board.finish().is_none()
    }
}

fn serve_requests(
    mut requests: ResMut<Messages<Request>>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
    (words, settings, keys): (Res<Words>, Res<Settings>, Res<KeyNames>),
) {
    for request in requests.drain() {
        if !matches!(request, Request::Open(_) | Request::Annotate(_) | Request::MarkHinted) {
            notices.clear_note();
        }
        match request {
            Request::Open(new) => *board = *new,
            Request::Undo => {
                board.undo();
                cues.write(Cue::Undo);
            }
            Request::Redo => {
                board.redo();
                cues.write(Cue::Stone(!board.game().to_move()));
            }
            Request::Restart => {
                board.restart();
                if board.has_previous() {
                    let key = keys.label(&words, &settings.keys, Action::Undo);
                    notices.tell(t!(words, "note-restarted", key = key));
                }
            }
            Request::PlayAgain => *board = board.next_game(),
            Request::Return => board.restore_previous(),
            Request::Choose(choice) => board.choose(choice),
            Request::End(ending) => board.end(ending),
            Request::Hold(held) => board.held = held,
            Request::GoTo(depth) => board.go_to(depth),
            Request::Visit(id) => board.visit(id),
            Request::Annotate(findings) => board.annotate(&findings),
            Request::MarkHinted => board.mark_hinted(),
            Request::Reply { revision, point } => {
                if revision == board.revision() && board.place(point).is_ok() {
                    cues.write(Cue::Stone(!board.game().to_move()));
                }
            }
            Request::MainLine => board.return_to_main_line(),
            Request::Edit(edit) => board.edit(edit).expect("only a stone can be off the board"),
        }
    }
}

fn play_wanted_moves(
    mut wanted: MessageReader<MoveWanted>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
    (words, brush): (Res<Words>, Res<Brush>),
) {
    for &MoveWanted(point) in wanted.read() {
        if !board.awaits_stone() {
            continue;
        }
        let color = board.game().to_move();
        let placed: Result<(), IllegalMove> = match board.mode() {
            Mode::Edit => board.edit(Edit::Toggle(point, brush.0)),
            Mode::Replay => board.try_move(point),
            _ => board.place(point),
        };
        match placed {
            Ok(()) => {
                notices.clear_note();
                cues.write(Cue::Stone(color));
            }
            Err(illegal) => {
                notices.tell(phrases::refusal(&words, board.rules().size(), point, illegal));
                cues.write(Cue::Refuse);
            }
        }
    }
}
