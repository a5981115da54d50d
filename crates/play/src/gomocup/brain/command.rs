//! What a host can say to an engine.

use crate::gomocup::lines::{Coordinates, excerpt, numbers, split_word};

/// A command that is followed by a list of stones or points, which ends at `DONE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// `BOARD` sets the position, and asks for a move.
    Board,
    /// Yixin-Board's `yxboard` sets the position, and asks for no move.
    BoardOnly,
    /// `SWAP2BOARD` lists the stones so far, and asks for the engine's turn in Swap2.
    Swap2,
    Soosyrv(SoosyrvStep),
    /// `yxblock` lists points that the engine is not to choose.
    Block,
    /// `yxblockundo` lists points that the engine may choose again.
    Unblock,
}

/// One of the three moments at which a host asks for the engine's turn in Swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2Request {
    /// The engine lays out three stones on an empty board.
    Open,
    /// The engine takes a colour, or adds two stones.
    AfterThree,
    /// The opponent has added two stones, and the engine takes a colour.
    AfterFive,
}

impl Swap2Request {
    /// Returns the request that is made with this many stones on the board, if one is.
    pub fn after(stones: usize) -> Option<Self> {
        let all = [Self::Open, Self::AfterThree, Self::AfterFive];
        all.into_iter().find(|request| request.stones() == stones)
    }

    /// Returns how many stones are on the board when this is asked.
    pub fn stones(self) -> usize {
        match self {
            Self::Open => 0,
            Self::AfterThree => 3,
            Self::AfterFive => 5,
        }
    }
}

/// A step of Soosyrv that follows some stones. A number is how many fifth moves are to be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoosyrvStep {
    SwapAfterThree,
    FourthMove,
    SwapAfterFour(usize),
    Offer(usize),
    Keep,
}

/// A command of one line that only Yixin-Board sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum YixinCommand {
    ShowInfo,
    ShowFouls,
    BestMoves(usize),
    ClearTable,
    ClearBlocks,
    Swap2(Swap2Request),
    SoosyrvOpening,
}

/// One line from the host.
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
    Yixin(YixinCommand),
    /// The line has only numbers, and so belongs in a listing.
    Numbers(Vec<i64>),
    Done,
    /// `INFO` sets a value. The key has been put in upper case.
    Info {
        key: String,
        value: String,
    },
    About,
    Stop,
    End,
    /// The command is known, but its arguments cannot be read. The text says what it takes.
    Malformed(&'static str),
    /// The command is not known. The text is the start of its line.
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
            ("YXBOARD", _) => Self::List(Listing::BoardOnly),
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

    /// Returns `None` for a word that is not one of the Yixin-Board commands that Wuzi answers.
    fn parse_yixin(word: &str, arguments: &[i64]) -> Option<Self> {
        let first_argument = arguments.first().and_then(|&number| usize::try_from(number).ok());
        let count = first_argument.filter(|&count| count > 0);
        let soosyrv = |step| Self::List(Listing::Soosyrv(step));
        Some(match (word, count) {
            ("YXSHOWINFO", _) => Self::Yixin(YixinCommand::ShowInfo),
            ("YXSHOWFORBID", _) => Self::Yixin(YixinCommand::ShowFouls),
            ("YXNBEST", Some(count)) => Self::Yixin(YixinCommand::BestMoves(count)),
            ("YXNBEST", None) => Self::Malformed("YXNBEST takes a number of moves"),
            ("YXHASHCLEAR", _) => Self::Yixin(YixinCommand::ClearTable),
            ("YXBLOCK", _) => Self::List(Listing::Block),
            ("YXBLOCKUNDO", _) => Self::List(Listing::Unblock),
            ("YXBLOCKRESET", _) => Self::Yixin(YixinCommand::ClearBlocks),
            ("YXSWAP2STEP1", _) => Self::Yixin(YixinCommand::Swap2(Swap2Request::Open)),
            ("YXSWAP2STEP2", _) => Self::Yixin(YixinCommand::Swap2(Swap2Request::AfterThree)),
            ("YXSWAP2STEP3", _) => Self::Yixin(YixinCommand::Swap2(Swap2Request::AfterFive)),
            ("YXSOOSORVSTEP1", _) => Self::Yixin(YixinCommand::SoosyrvOpening),
            ("YXSOOSORVSTEP2", _) => soosyrv(SoosyrvStep::SwapAfterThree),
            ("YXSOOSORVSTEP3", _) => soosyrv(SoosyrvStep::FourthMove),
            // Without a count they are refused after their list, so that they get one reply.
            ("YXSOOSORVSTEP4", _) => soosyrv(SoosyrvStep::SwapAfterFour(count.unwrap_or(0))),
            ("YXSOOSORVSTEP5", _) => soosyrv(SoosyrvStep::Offer(count.unwrap_or(0))),
            ("YXSOOSORVSTEP6", _) => soosyrv(SoosyrvStep::Keep),
            _ => return None,
        })
    }

    /// Returns whether the engine must think before it can answer this.
    pub fn starts_search(&self) -> bool {
        self.is_opening_step()
            || matches!(
                self,
                Self::Begin
                    | Self::Turn(_)
                    | Self::List(Listing::Board)
                    | Self::Yixin(YixinCommand::BestMoves(_))
            )
    }

    pub fn is_opening_step(&self) -> bool {
        matches!(
            self,
            Self::List(Listing::Swap2 | Listing::Soosyrv(_))
                | Self::Yixin(YixinCommand::Swap2(_) | YixinCommand::SoosyrvOpening)
        )
    }

    /// Returns whether this command, sent during a search, asks for the move now.
    pub fn hurries(&self) -> bool {
        match self {
            Self::Info { key, value } => key == "TIMEOUT_TURN" && value.parse() == Ok(0),
            other => *other == Self::Stop,
        }
    }
}
