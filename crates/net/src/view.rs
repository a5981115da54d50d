//! All that a page shows, already in words. The page holds no rules: each button carries its command.

use serde::Serialize;
use wuzi_play::text::{
    OpeningButton, Players, manner, opening_shown, opening_step, side_of, terms, turn,
};
use wuzi_play::{BySeat, Expected, LiveGame, Seat};
use wuzi_record::{Finish, sgf_holds};
use wuzi_rules::text::last_move_or_goal;
use wuzi_rules::{Area, Color, Outcome, Point, Step};
use wuzi_words::{Words, t};

use crate::club::ClubId;
use crate::log::Time;
use crate::protocol::{ToServer, VERSION};
use crate::server::file_name;
use crate::{Answer, Command, GameState, Presence, Question, Reply, Seating, Token, text};

/// The message that tells a page all that it is to show.
#[derive(Serialize)]
#[serde(tag = "type", rename = "view")]
pub struct View {
    /// The sequence number that the page sends back with its next command.
    seen: u64,
    summary: String,
    title: String,
    detail: String,
    news: Option<String>,
    board: Board,
    /// Each move's point, or `None` for a pass.
    moves: Vec<Option<Point>>,
    /// The two players, with the reader's own seat last.
    players: [Player; 2],
    /// How to show the pointer, while the reader is to choose a point.
    aim: Option<Aim>,
    question: Option<String>,
    /// The buttons that the game waits for.
    answers: Vec<Button>,
    /// The buttons for whatever else the reader may do.
    actions: Vec<Button>,
    /// The reader's name, if they have a seat.
    name: Option<String>,
    watch: Token,
    /// The token of the private link to the reader's seat.
    private: Option<Token>,
    /// How many finished games came before this one at the same link.
    earlier_games: u32,
    /// The name of the game's file under the link for onlookers, once the game is over.
    file: Option<String>,
    /// The name under which that file is saved.
    saved_as: Option<String>,
    /// The seats' invitations, which only the host is shown.
    seats: Option<[SeatLink; 2]>,
    /// The name of the file with the game's moment, once the game has a result.
    moment: Option<String>,
    /// The club that the game is played in.
    club: Option<ClubId>,
    /// Whether the server has a front page, where another game can be made.
    has_front_page: bool,
}

/// The stones and the marks that a page draws.
#[derive(Serialize)]
struct Board {
    width: u8,
    height: u8,
    /// The page draws ✕ and ○ in cells, and not stones on lines.
    cells: bool,
    /// A letter for each point, row by row from the top: `b`, `w` or `.`.
    points: String,
    stars: Vec<Point>,
    last: Option<Point>,
    line: Vec<Point>,
    offers: Vec<Point>,
    forbidden: Vec<Point>,
    /// The side of a central square that the next stone must keep inside, or outside.
    square: Option<u8>,
}

/// A player's card beside the board.
#[derive(Serialize)]
struct Player {
    name: String,
    about: String,
    color: Color,
    presence: Presence,
    score: u32,
    active: bool,
    /// The time on the player's clock, in milliseconds.
    left: Option<u64>,
    ticking: bool,
}

/// The stone that the reader is about to place.
#[derive(Serialize)]
struct Aim {
    color: Color,
    /// The label of the button that places it, with `{point}` where the point's name goes.
    label: String,
}

/// A button, and what the page sends when it is pressed.
#[derive(Serialize)]
struct Button {
    label: String,
    /// The button's command, or `None` while it cannot be pressed.
    #[serde(rename = "deed")]
    command: Option<Command>,
    /// The message that a button about a seat sends, in place of a command.
    #[serde(skip_serializing_if = "Option::is_none")]
    send: Option<ToServer>,
    primary: bool,
    /// A question that the reader must confirm before the command is sent.
    check: Option<String>,
}

/// A seat's invitation, as the host is shown it.
#[derive(Serialize)]
struct SeatLink {
    link: Seat,
    token: Token,
    label: String,
    presence: Presence,
    own: bool,
}

/// The client that a view is made for.
pub struct Viewer<'a> {
    pub words: &'a Words,
    pub version: u32,
    pub seat: Option<Seat>,
    pub seating: Seating,
    /// Only the host is shown the seats' invitations.
    pub invitations: Option<BySeat<Token>>,
    pub watch: Token,
    pub earlier_games: u32,
    pub has_front_page: bool,
}

impl Button {
    fn new(label: String, command: impl Into<Option<Command>>) -> Self {
        Self { label, command: command.into(), send: None, primary: false, check: None }
    }

    fn answering(words: &Words, answer: Answer) -> Self {
        let mut button = Self::new(t!(words, answer.label), None);
        button.primary = answer.is_primary;
        match answer.reply {
            Reply::Command(command) => button.command = Some(command),
            Reply::Sit => button.send = Some(ToServer::Sit),
            Reply::AskForSeat => button.send = Some(ToServer::AskForSeat),
            Reply::AnswerRequest { request, agree } => {
                button.send = Some(ToServer::AnswerRequest { request, agree });
            }
        }
        button
    }

    fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}

impl View {
    /// Makes the view of a game for one reader.
    pub fn new(state: &GameState, presence: BySeat<Presence>, reader: Viewer, now: Time) -> Self {
        let Viewer { words, seat: own, seating, .. } = reader;
        let game = &state.game().seen_from(own);
        let names = Players::of_live(words, game);
        let (title, detail) = headline(words, state, game);
        let player = |seat| Player {
            name: names.name(game.color_of(seat)),
            about: text::about_player(words, state, game, seat, presence[seat]),
            color: game.color_of(seat),
            presence: presence[seat],
            score: game.score(seat),
            active: !state.is_over() && game.to_act() == seat,
            left: state.time_left(seat, now).map(|left| left.as_millis() as u64),
            ticking: state.ticking() == Some(seat) && !seating.halted,
        };
        let seat_link = |seat: Seat, invitations: BySeat<Token>| {
            let link = seat.changed_if(state.start().have_changed_seats);
            let label = text::about_player(words, state, game, seat, presence[seat]);
            let own = own == Some(seat);
            SeatLink { link, token: invitations[link], label, presence: presence[seat], own }
        };
        let invited_seat = seating.invited.map(|invited| invited.seat);
        let near = own.or(invited_seat).unwrap_or(Seat::First);
        let is_aiming = !state.is_over() && own.map(Expected::Stone) == Some(game.expects());
        let (question, answers) = question_and_answers(state, game, &reader);
        let news = match seating.invited {
            Some(invited) => Some(text::invitation(words, game, invited)),
            None if seating.halted => Some(t!(words, "clocks-halted")),
            None => text::news(words, state, game),
        };
        let number = reader.earlier_games + 1;
        let extension = extension_for(state);
        let is_decided_by_play = game.finish().is_some() && state.ruling().is_none();
        Self {
            seen: state.number(),
            summary: summary(words, state, game),
            title,
            detail,
            news,
            board: board(game, is_aiming),
            moves: game.game().moves().iter().map(|played| played.point).collect(),
            players: [player(!near), player(near)],
            aim: is_aiming.then(|| aim(words, game)),
            question,
            answers,
            actions: own.map_or(Vec::new(), |seat| actions(words, state, seat, reader.version)),
            name: own.map(|seat| game.name(seat).into()),
            watch: reader.watch,
            private: seating.private,
            earlier_games: reader.earlier_games,
            file: state.is_over().then(|| format!("game.{extension}")),
            saved_as: state
                .is_over()
                .then(|| file_name(&[&file_stem(state, Some(number))], extension)),
            seats: reader.invitations.map(|links| Seat::BOTH.map(|seat| seat_link(seat, links))),
            moment: is_decided_by_play.then(|| moment_file(game, own, number)),
            club: state.start().club.map(|club| club.id),
            has_front_page: reader.has_front_page,
        }
    }

    /// Makes the view of a link's game with this number, with nothing about who is connected and
    /// nothing to press.
    pub fn of_record(state: &GameState, number: u32, watch: Token, words: &Words) -> Self {
        let reader = Viewer {
            words,
            version: VERSION,
            seat: None,
            seating: Seating::default(),
            invitations: None,
            watch,
            earlier_games: number - 1,
            has_front_page: false,
        };
        let mut view = Self::new(state, BySeat::default(), reader, 0);
        view.news = None;
        for player in &mut view.players {
            player.about = side_of(words, state.game(), player.color);
            player.ticking = false;
        }
        view
    }
}

/// Returns the extension of a game's file: `sgf`, unless its board is too large for that format.
pub fn extension_for(state: &GameState) -> &'static str {
    if sgf_holds(state.start().terms.size) { "sgf" } else { "wuzi" }
}

/// Returns the words that name a saved game: its day, its players and its number at its link. A
/// whole series has no number.
pub fn file_stem(state: &GameState, number: Option<u32>) -> String {
    let game = state.game();
    let [black, white] = Color::BOTH.map(|color| game.name(game.seat_of(color)));
    let which = number.map_or("games".into(), |number| format!("game {number}"));
    format!("{} {black} {white} {which}", state.start().date)
}

/// Returns the name of the file that has a game's moment, as it is told to this seat.
fn moment_file(game: &LiveGame, own: Option<Seat>, number: u32) -> String {
    match own.map(|seat| game.color_of(seat)) {
        Some(Color::Black) => format!("moment-{number}-black.json"),
        Some(Color::White) => format!("moment-{number}-white.json"),
        None => format!("moment-{number}.json"),
    }
}

/// Returns one line with the game's terms, after its round and its opening if it has those.
fn summary(words: &Words, state: &GameState, game: &LiveGame) -> String {
    let round = state.start().club.and_then(|club| club.round);
    let round = round.map(|number| t!(words, "club-round", n = number));
    let parts = [round, opening_shown(words, game), Some(terms(words, game))];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// Returns the title and the detail that say how the game stands.
fn headline(words: &Words, state: &GameState, game: &LiveGame) -> (String, String) {
    if let Some(headline) = text::ended_off_board(words, state, game) {
        return headline;
    }
    match (game.finish(), game.opening_step()) {
        (Some(finish), _) => {
            (Players::of_live(words, game).verdict(finish), manner(words, game.game(), finish))
        }
        (None, Some(_)) => opening_step(words, game),
        (None, None) => (turn(words, game, 0), last_move_or_goal(words, game.game())),
    }
}

/// Returns what the reader is asked, if anything, and the buttons that the game waits for.
fn question_and_answers(
    state: &GameState,
    game: &LiveGame,
    reader: &Viewer,
) -> (Option<String>, Vec<Button>) {
    let words = reader.words;
    let button = |answer| Button::answering(words, answer);
    let Some(own) = reader.seat else {
        let answer = reader.seating.invited.and_then(|invited| invited.answer());
        return (None, Vec::from_iter(answer.map(button)));
    };
    match text::question(words, state, game, reader.seating) {
        Some((text, yes_and_no)) => (Some(text), yes_and_no.map(button).into()),
        None if state.is_over() && !state.has_question(Question::Rematch) => (None, Vec::new()),
        None if state.is_over() => {
            (None, vec![ask(words, state, own, Question::Rematch).primary()])
        }
        None => (None, opening_buttons(words, state.game(), own)),
    }
}

fn board(live: &LiveGame, is_aiming: bool) -> Board {
    let game = live.game();
    let size = game.size();
    let letter = |point| match game.stone(point) {
        Some(Color::Black) => 'b',
        Some(Color::White) => 'w',
        None => '.',
    };
    let step = live.opening_step().filter(|_| live.finish().is_none());
    let shows_fouls = is_aiming && !live.info().strict && live.rules().has_fouls(game.to_move());
    let forbidden = if shows_fouls { game.forbidden_points() } else { Vec::new() };
    Board {
        width: size.width(),
        height: size.height(),
        cells: live.rules().is_tic_tac_toe(),
        points: size.points().map(letter).collect(),
        stars: size.points().filter(|&point| size.is_star(point)).collect(),
        last: live.last_stone().map(|(point, _)| point),
        line: match live.finish() {
            Some(Finish::OnBoard(Outcome::Won { line, .. })) => line.points().collect(),
            _ => Vec::new(),
        },
        offers: match step {
            Some(Step::Offer(_) | Step::Keep) => live.opening().offers,
            _ => Vec::new(),
        },
        forbidden: forbidden.into_iter().map(|(point, _)| point).collect(),
        square: match step {
            Some(Step::Place(_, Area::Within(side) | Area::Outside(side))) => Some(side),
            _ => None,
        },
    }
}

fn aim(words: &Words, game: &LiveGame) -> Aim {
    let is_offer = matches!(game.opening_step(), Some(Step::Offer(_) | Step::Keep));
    let label = t!(words, if is_offer { "choose-point" } else { "place-at" }, point = "{point}");
    Aim { color: game.game().to_move(), label }
}

/// Returns the buttons of the opening rule's present step, if that step is this seat's to take.
fn opening_buttons(words: &Words, game: &LiveGame, seat: Seat) -> Vec<Button> {
    if game.to_act() != seat {
        return Vec::new();
    }
    let for_page = |button: OpeningButton| {
        let command = button.is_enabled.then_some(Command::Decide(button.decision));
        Button { primary: button.is_primary, ..Button::new(button.label, command) }
    };
    wuzi_play::text::opening_buttons(words, game).into_iter().map(for_page).collect()
}

/// Returns the buttons that a player has throughout a game.
fn actions(words: &Words, state: &GameState, seat: Seat, version: u32) -> Vec<Button> {
    if state.is_over() {
        return Vec::new();
    }
    let game = state.game();
    let questions = [Question::Undo, Question::Draw].into_iter();
    let questions = questions.filter(|&question| state.has_question(question));
    let mut buttons = Vec::from_iter(questions.map(|question| ask(words, state, seat, question)));
    let checked =
        |label, command, check| Button { check: Some(check), ..Button::new(label, command) };
    if game.rules().is_renju() {
        let pass = game.can_pass(seat).then_some(Command::Pass);
        buttons.push(checked(t!(words, "pass-move"), pass, t!(words, "check-pass")));
    }
    buttons.push(checked(t!(words, "resign"), Some(Command::Resign), t!(words, "check-resign")));
    if state.can_call_off() && version >= Command::CallOff.version() {
        let check = t!(words, "check-call-off");
        buttons.push(checked(t!(words, "call-off"), Some(Command::CallOff), check));
    }
    buttons
}

/// Returns the button that asks a question.
fn ask(words: &Words, state: &GameState, seat: Seat, question: Question) -> Button {
    let command = state.can_ask(seat, question).then_some(Command::Ask(question));
    Button::new(t!(words, question.button()), command)
}
