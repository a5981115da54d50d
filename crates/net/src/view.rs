//! All that a page shows, already in words. The page holds no rules: each button carries its deed.

use serde::Serialize;
use wuzi_play::{BySeat, Expected, LiveGame, Seat};
use wuzi_record::{Finish, sgf_holds};
use wuzi_rules::{Area, Color, Decision, Outcome, Point, Step};
use wuzi_words::{Words, t};

use super::protocol::{ToServer, VERSION};
use super::table::Time;
use super::{Answer, Deed, Presence, Question, Reply, Seating, Table, Token, wording};
use crate::text::{self, Players};

#[derive(Serialize)]
#[serde(tag = "type", rename = "view")]
pub struct View {
    seen: u64,
    summary: String,
    title: String,
    detail: String,
    news: Option<String>,
    board: Board,
    /// The reader's own comes last.
    players: [Player; 2],
    /// Present while the reader is to choose a point.
    aim: Option<Aim>,
    question: Option<String>,
    /// What the game waits for, and then what else the reader may do.
    answers: Vec<Button>,
    actions: Vec<Button>,
    /// The reader's name, if they have a seat.
    name: Option<String>,
    watch: Token,
    /// The token of the private link to the reader's seat.
    private: Option<Token>,
    /// How many finished games came before this one at the same link.
    earlier_games: u32,
    /// Once the game is over, its file under the link for onlookers.
    file: Option<String>,
    /// For the host alone.
    seats: Option<[SeatLink; 2]>,
}

#[derive(Serialize)]
struct Board {
    width: u8,
    height: u8,
    /// ✕ and ○ in cells, and not stones on lines.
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

#[derive(Serialize)]
struct Player {
    name: String,
    about: String,
    color: Color,
    presence: Presence,
    score: u32,
    active: bool,
    /// In milliseconds.
    left: Option<u64>,
    ticking: bool,
}

#[derive(Serialize)]
struct Aim {
    color: Color,
    /// With `{point}` where the point's name goes.
    label: String,
}

#[derive(Serialize)]
struct Button {
    label: String,
    /// None while it cannot be done.
    deed: Option<Deed>,
    /// What a button about a seat sends, in place of a deed.
    #[serde(skip_serializing_if = "Option::is_none")]
    send: Option<ToServer>,
    primary: bool,
    /// A question to put before the deed is sent.
    check: Option<String>,
}

#[derive(Serialize)]
struct SeatLink {
    link: Seat,
    token: Token,
    label: String,
    presence: Presence,
    own: bool,
}

/// Whom a view is for.
pub struct Reader<'a> {
    pub words: &'a Words,
    pub version: u32,
    pub seat: Option<Seat>,
    pub seating: Seating,
    /// Only the host is shown the seats' invitations.
    pub invitations: Option<BySeat<Token>>,
    pub watch: Token,
    pub earlier_games: u32,
}

impl Button {
    fn new(label: String, deed: impl Into<Option<Deed>>) -> Self {
        Self { label, deed: deed.into(), send: None, primary: false, check: None }
    }

    fn answering(words: &Words, answer: Answer) -> Self {
        let (deed, send) = match answer.reply {
            Reply::Do(deed) => (Some(deed), None),
            Reply::Sit => (None, Some(ToServer::Sit)),
            Reply::AskForSeat => (None, Some(ToServer::AskForSeat)),
            Reply::AnswerRequest { request, agree } => {
                (None, Some(ToServer::AnswerRequest { request, agree }))
            }
        };
        Self { send, primary: answer.is_primary, ..Self::new(t!(words, answer.label), deed) }
    }

    fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}

impl View {
    pub fn new(table: &Table, presence: BySeat<Presence>, reader: Reader, now: Time) -> Self {
        let Reader { words, seat: own, seating, .. } = reader;
        let game = &table.game().seen_from(own);
        let names = Players::of_live(words, game);
        let (title, detail) = headline(words, table, game);
        let player = |seat| Player {
            name: names.name(game.color_of(seat)),
            about: wording::about_player(words, game, seat, presence[seat]),
            color: game.color_of(seat),
            presence: presence[seat],
            score: game.score(seat),
            active: !table.is_over() && game.to_act() == seat,
            left: table.time_left(seat, now).map(|left| left.as_millis() as u64),
            ticking: table.ticking() == Some(seat) && !seating.halted,
        };
        let seat_link = |seat: Seat, invitations: BySeat<Token>| {
            let link = seat.changed_if(table.start().have_changed_seats);
            let label = wording::about_player(words, game, seat, presence[seat]);
            let own = own == Some(seat);
            SeatLink { link, token: invitations[link], label, presence: presence[seat], own }
        };
        let near = own.or(seating.invited.map(|invited| invited.seat)).unwrap_or(Seat::First);
        let is_to_point = !table.is_over() && own.map(Expected::Stone) == Some(game.expects());
        let (question, answers) = question_and_answers(table, game, &reader);
        let news = match seating.invited {
            Some(invited) => Some(wording::invitation(words, game, invited)),
            None if seating.halted => Some(t!(words, "clocks-halted")),
            None => wording::news(words, table, game),
        };
        Self {
            seen: table.number(),
            summary: Vec::from_iter(
                text::opening_shown(words, game).into_iter().chain([text::terms(words, game)]),
            )
            .join(" · "),
            title,
            detail,
            news,
            board: board(game, is_to_point),
            players: [player(!near), player(near)],
            aim: is_to_point.then(|| aim(words, game)),
            question,
            answers,
            actions: own.map_or(Vec::new(), |seat| actions(words, table, seat, reader.version)),
            name: own.map(|seat| game.name(seat).into()),
            watch: reader.watch,
            private: seating.private,
            earlier_games: reader.earlier_games,
            file: table.is_over().then(|| format!("game.{}", extension_for(table))),
            seats: reader.invitations.map(|links| Seat::BOTH.map(|seat| seat_link(seat, links))),
        }
    }

    /// A game as it ended or stands, with nothing about who is connected and nothing to press.
    pub fn of_record(table: &Table, watch: Token, words: &Words) -> Self {
        let reader = Reader {
            words,
            version: VERSION,
            seat: None,
            seating: Seating::default(),
            invitations: None,
            watch,
            earlier_games: 0,
        };
        let mut view = Self::new(table, BySeat::default(), reader, 0);
        view.news = None;
        for player in &mut view.players {
            player.about = text::side_of(words, table.game(), player.color);
            player.ticking = false;
        }
        view
    }
}

/// A game is offered as SGF, unless its board is too large for that.
pub fn extension_for(table: &Table) -> &'static str {
    if sgf_holds(table.start().terms.size) { "sgf" } else { "wuzi" }
}

fn headline(words: &Words, table: &Table, game: &LiveGame) -> (String, String) {
    if let Some(headline) = wording::called_off(words, table, game) {
        return headline;
    }
    match (game.finish(), game.opening_step()) {
        (Some(finish), _) => (
            Players::of_live(words, game).verdict(finish),
            text::manner(words, game.game(), finish),
        ),
        (None, Some(_)) => text::opening_step(words, game),
        (None, None) => (text::turn(words, game, 0), text::last_move_or_goal(words, game.game())),
    }
}

/// What the reader is asked, if anything, and the buttons that the game waits for.
fn question_and_answers(
    table: &Table,
    game: &LiveGame,
    reader: &Reader,
) -> (Option<String>, Vec<Button>) {
    let words = reader.words;
    let button = |answer| Button::answering(words, answer);
    let Some(own) = reader.seat else {
        let answer = reader.seating.invited.and_then(|invited| invited.answer());
        return (None, Vec::from_iter(answer.map(button)));
    };
    match wording::question(words, table, game, reader.seating) {
        Some((text, yes_and_no)) => (Some(text), yes_and_no.map(button).into()),
        None => (None, answers(words, table, own)),
    }
}

fn board(live: &LiveGame, is_to_point: bool) -> Board {
    let (game, size) = (live.game(), live.rules().size());
    let letter = |point| match game.stone(point) {
        Some(Color::Black) => 'b',
        Some(Color::White) => 'w',
        None => '.',
    };
    let step = live.opening_step().filter(|_| live.finish().is_none());
    let shows_fouls = is_to_point && !live.info().strict && live.rules().has_fouls(game.to_move());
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

fn answers(words: &Words, table: &Table, seat: Seat) -> Vec<Button> {
    let game = table.game();
    let decide = |label, decision| Button::new(label, Deed::Decide(decision));
    match game.opening_step().filter(|_| game.to_act() == seat) {
        _ if table.is_over() => vec![ask(words, table, seat, Question::Rematch).primary()],
        Some(step @ Step::Choose(..)) => Vec::from_iter(
            step.choices()
                .map(|it| decide(text::choice_label(words, game, it), Decision::Choose(it))),
        ),
        Some(Step::Declare(_, most)) => {
            (1..=most).map(|count| decide(count.to_string(), Decision::Declare(count))).collect()
        }
        Some(Step::Offer(count)) => vec![match game.opening().offers.len() {
            made if made == usize::from(count) => {
                decide(t!(words, "confirm-offers"), Decision::Confirm).primary()
            }
            made => Button::new(t!(words, "offers-so-far", n = made, total = count), None),
        }],
        _ => Vec::new(),
    }
}

fn actions(words: &Words, table: &Table, seat: Seat, version: u32) -> Vec<Button> {
    if table.is_over() {
        return Vec::new();
    }
    let game = table.game();
    let mut buttons =
        Vec::from([Question::Undo, Question::Draw].map(|it| ask(words, table, seat, it)));
    let checked = |label, deed, check| Button { check: Some(check), ..Button::new(label, deed) };
    if game.rules().is_renju() {
        let pass = game.can_pass(seat).then_some(Deed::Pass);
        buttons.push(checked(t!(words, "pass-move"), pass, t!(words, "check-pass")));
    }
    buttons.push(checked(t!(words, "resign"), Some(Deed::Resign), t!(words, "check-resign")));
    if table.can_call_off() && version >= Deed::CallOff.version() {
        let check = t!(words, "check-call-off");
        buttons.push(checked(t!(words, "call-off"), Some(Deed::CallOff), check));
    }
    buttons
}

fn ask(words: &Words, table: &Table, seat: Seat, question: Question) -> Button {
    let deed = table.can_ask(seat, question).then_some(Deed::Ask(question));
    Button::new(t!(words, question.button()), deed)
}
