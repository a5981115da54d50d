//! All that a page shows, already in words. The page holds no rules: each button carries its deed.

use serde::Serialize;

use super::table::Time;
use super::{Deed, Keys, Presence, Question, Table, Token, wording};
use crate::play::{BySeat, Expected, LiveGame, Seat};
use crate::record::{Finish, sgf_holds};
use crate::rules::{Area, Color, Decision, Outcome, Point, Step};
use crate::text::{self, Players, Words, t};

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
    /// Once the game is over, its file under the link for onlookers.
    file: Option<&'static str>,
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
    pub seat: Option<Seat>,
    pub is_host: bool,
}

impl Button {
    fn new(label: String, deed: impl Into<Option<Deed>>) -> Self {
        Self { label, deed: deed.into(), primary: false, check: None }
    }

    fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}

impl View {
    pub fn new(
        table: &Table,
        keys: &Keys,
        presence: BySeat<Presence>,
        Reader { words, seat: own, is_host }: Reader,
        now: Time,
    ) -> Self {
        let game = &table.game().seen_from(own);
        let (names, size) = (Players::of_live(words, game), game.rules().size());
        let (title, detail) = match (game.finish(), game.opening_step()) {
            (Some(finish), _) => (names.verdict(finish), text::manner(words, game.game(), finish)),
            (None, Some(_)) => text::opening_step(words, game),
            (None, None) => {
                (text::turn(words, game, 0), text::last_move_or_goal(words, game.game()))
            }
        };
        let player = |seat| Player {
            name: names.name(game.color_of(seat)),
            about: wording::about_player(words, game, seat, presence[seat]),
            color: game.color_of(seat),
            presence: presence[seat],
            score: game.score(seat),
            active: !table.is_over() && game.to_act() == seat,
            left: table.time_left(seat, now).map(|left| left.as_millis() as u64),
            ticking: table.ticking() == Some(seat),
        };
        let seat_link = |seat: Seat| {
            let link = seat.changed_if(table.start().have_changed_seats);
            let label = wording::about_player(words, game, seat, presence[seat]);
            let own = own == Some(seat);
            SeatLink { link, token: keys.seats[link], label, presence: presence[seat], own }
        };
        let (question, near) = (wording::question(words, table, game), own.unwrap_or(Seat::First));
        let is_to_point = own.map(Expected::Stone) == Some(game.expects());
        let mut answers = own.map_or(Vec::new(), |seat| answers(words, table, seat));
        if let Some((question, _)) = question {
            let yes = Button::new(t!(words, "accept"), Deed::Agree(question)).primary();
            answers = vec![yes, Button::new(t!(words, "refuse"), Deed::Decline(question))];
        }
        Self {
            seen: table.number(),
            summary: Vec::from_iter(
                text::opening_shown(words, game).into_iter().chain([text::terms(words, game)]),
            )
            .join(" · "),
            title,
            detail,
            news: wording::news(words, table, game),
            board: board(game, is_to_point),
            players: [player(!near), player(near)],
            aim: is_to_point.then(|| aim(words, game)),
            question: question.map(|(_, text)| text),
            answers,
            actions: own.map_or(Vec::new(), |seat| actions(words, table, seat)),
            name: own.map(|seat| game.name(seat).into()),
            watch: keys.watch,
            file: table.is_over().then_some(if sgf_holds(size) { "game.sgf" } else { "game.wuzi" }),
            seats: is_host.then(|| Seat::BOTH.map(seat_link)),
        }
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

fn actions(words: &Words, table: &Table, seat: Seat) -> Vec<Button> {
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
    buttons
}

fn ask(words: &Words, table: &Table, seat: Seat, question: Question) -> Button {
    let deed = table.can_ask(seat, question).then_some(Deed::Ask(question));
    Button::new(t!(words, question.button()), deed)
}
