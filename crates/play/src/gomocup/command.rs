//! What a host can say to an engine.

use wuzi_rules::Swap2Stage;

use super::lines::{excerpt, numbers, split_word};

/// A point as the host wrote it, not yet checked against the board.
pub type Coordinates = [i64; 2];

/// A list of stones or points that ends at `DONE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Board,
    /// Yixin-Board's `yxboard`: sets the position, and asks for no move.
    Silent,
    Swap2,
    Soosyrv(Soosyrv),
    /// Points that the engine is not to choose.
    Block,
    Unblock,
}

/// A step of Soosyrv that follows some stones. A number is that of the fifth moves to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soosyrv {
    SwapAfterThree,
    FourthMove,
    SwapAfterFour(usize),
    Offer(usize),
    Keep,
}

/// Yixin-Board's commands of one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yixin {
    ShowInfo,
    ShowFouls,
    BestMoves(usize),
    ClearTable,
    ClearBlocks,
    Swap2(Swap2Stage),
    SoosyrvOpening,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start {
        width: i64,
        height: i64,
    },
    Restart,
    Begin,
    Turn(Coordinates),
    Play(Coordinates),
    TakeBack(Coordinates),
    List(Listing),
    Yixin(Yixin),
    /// A line of numbers, which belongs in a listing.
    Numbers(Vec<i64>),
    Done,
    /// The key is in upper case.
    Info {
        key: String,
        value: String,
    },
    About,
    Stop,
    End,
    /// A known command with arguments that cannot be read, and what it takes.
    Malformed(&'static str),
    Unknown(String),
}

impl Command {
    pub fn parse(line: &str) -> Self {
        let (word, rest) = split_word(line);
        let arguments = numbers(rest).unwrap_or_default();
        match (word.as_str(), arguments.as_slice()) {
            ("START", &[side]) => Self::Start { width: side, height: side },
            ("START" | "RECTSTART", &[width, height]) => Self::Start { width, height },
            ("START", _) => Self::Malformed("START takes a size, such as START 15"),
            ("RECTSTART", _) => Self::Malformed("RECTSTART takes width,height"),
            ("TURN", &[x, y]) => Self::Turn([x, y]),
            ("PLAY", &[x, y]) => Self::Play([x, y]),
            ("TAKEBACK", &[x, y]) => Self::TakeBack([x, y]),
            ("TURN" | "PLAY" | "TAKEBACK", _) => Self::Malformed("a point is written x,y"),
            ("RESTART", _) => Self::Restart,
            ("BEGIN", _) => Self::Begin,
            ("BOARD", _) => Self::List(Listing::Board),
            ("YXBOARD", _) => Self::List(Listing::Silent),
            ("SWAP2BOARD", _) => Self::List(Listing::Swap2),
            ("DONE", _) => Self::Done,
            ("INFO", _) => {
                let (key, value) = split_word(rest);
                Self::Info { key, value: value.to_owned() }
            }
            ("ABOUT", _) => Self::About,
            ("YXSTOP" | "STOP", _) => Self::Stop,
            ("END", _) => Self::End,
            _ if let Some(command) = Self::parse_yixin(&word, &arguments) => command,
            _ => numbers(line).map_or_else(|| Self::Unknown(excerpt(line)), Self::Numbers),
        }
    }

    fn parse_yixin(word: &str, arguments: &[i64]) -> Option<Self> {
        let count = arguments.first().and_then(|&n| usize::try_from(n).ok()).filter(|&n| n > 0);
        let soosyrv = |step| Self::List(Listing::Soosyrv(step));
        Some(match (word, count) {
            ("YXSHOWINFO", _) => Self::Yixin(Yixin::ShowInfo),
            ("YXSHOWFORBID", _) => Self::Yixin(Yixin::ShowFouls),
            ("YXNBEST", Some(count)) => Self::Yixin(Yixin::BestMoves(count)),
            ("YXNBEST", None) => Self::Malformed("YXNBEST takes a number of moves"),
            ("YXHASHCLEAR", _) => Self::Yixin(Yixin::ClearTable),
            ("YXBLOCK", _) => Self::List(Listing::Block),
            ("YXBLOCKUNDO", _) => Self::List(Listing::Unblock),
            ("YXBLOCKRESET", _) => Self::Yixin(Yixin::ClearBlocks),
            ("YXSWAP2STEP1", _) => Self::Yixin(Yixin::Swap2(Swap2Stage::PlaceThree)),
            ("YXSWAP2STEP2", _) => Self::Yixin(Yixin::Swap2(Swap2Stage::ChooseAfterThree)),
            ("YXSWAP2STEP3", _) => Self::Yixin(Yixin::Swap2(Swap2Stage::ChooseAfterFive)),
            ("YXSOOSORVSTEP1", _) => Self::Yixin(Yixin::SoosyrvOpening),
            ("YXSOOSORVSTEP2", _) => soosyrv(Soosyrv::SwapAfterThree),
            ("YXSOOSORVSTEP3", _) => soosyrv(Soosyrv::FourthMove),
            // Without a count they are refused after their list, so that they get one reply.
            ("YXSOOSORVSTEP4", _) => soosyrv(Soosyrv::SwapAfterFour(count.unwrap_or(0))),
            ("YXSOOSORVSTEP5", _) => soosyrv(Soosyrv::Offer(count.unwrap_or(0))),
            ("YXSOOSORVSTEP6", _) => soosyrv(Soosyrv::Keep),
            _ => return None,
        })
    }

    pub fn starts_search(&self) -> bool {
        self.is_opening_step()
            || matches!(
                self,
                Self::Begin
                    | Self::Turn(_)
                    | Self::List(Listing::Board)
                    | Self::Yixin(Yixin::BestMoves(_))
            )
    }

    pub fn is_opening_step(&self) -> bool {
        matches!(
            self,
            Self::List(Listing::Swap2 | Listing::Soosyrv(_))
                | Self::Yixin(Yixin::Swap2(_) | Yixin::SoosyrvOpening)
        )
    }

    /// Whether this, sent during a search, asks for the move now.
    pub fn hurries(&self) -> bool {
        match self {
            Self::Info { key, value } => key == "TIMEOUT_TURN" && value.parse() == Ok(0),
            other => *other == Self::Stop,
        }
    }
}
