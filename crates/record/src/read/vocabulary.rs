//! The words for colours and results, in Chinese, Japanese, Korean, Russian and English.
//!
//! In the lists for results an English entry is a whole word, and any other may be part of one.

/// A list of words, made of groups so that lists can share some. A group has spaces between its
/// words.
#[derive(Clone, Copy)]
pub(crate) struct WordList(&'static [&'static str]);

impl WordList {
    /// Lists the words in their order.
    pub(crate) fn iter(self) -> impl Iterator<Item = &'static str> {
        self.0.iter().flat_map(|group| group.split(' '))
    }

    pub(crate) fn contains(self, word: &str) -> bool {
        self.iter().any(|listed| listed == word)
    }
}

const BLACK_NAMES: &str = "black 黑 黒 흑";
const WHITE_NAMES: &str = "white 白 백";
/// These say that the side before them has lost by resigning.
const RESIGN_VERBS: &str = "resign resigns resigned 投了";
/// These speak of resigning too, but may follow the winner, as in `백 기권승`.
const RESIGN_TERMS: &str = "认输 認輸 기권";

/// The words that mark a move as Black's. Of two that begin alike, the longer is first.
pub(crate) const BLACK_LABELS: WordList =
    WordList(&["黑方 黑棋 黑子", BLACK_NAMES, "чёрные черные ●"]);
/// The words that mark a move as White's. Of two that begin alike, the longer is first.
pub(crate) const WHITE_LABELS: WordList = WordList(&["白方 白棋 白子", WHITE_NAMES, "белые ○"]);
/// The words that, alone after the last move, mean that the side to move resigned.
pub(crate) const RESIGNS: WordList = WordList(&[RESIGN_VERBS, RESIGN_TERMS]);
/// The words that set a problem, as "Black to win" does, and tell of no result.
pub(crate) const TASKS: WordList = WordList(&["先胜 先勝"]);

pub(crate) const BLACK: WordList = WordList(&[BLACK_NAMES, "先手 черн чёрн"]);
pub(crate) const WHITE: WordList = WordList(&[WHITE_NAMES, "后手 後手 бел"]);
pub(crate) const WINS: WordList =
    WordList(&["胜 勝 赢 贏 승 побед выигр win wins won winner victory"]);
pub(crate) const LOSES: WordList = WordList(&[
    RESIGN_VERBS,
    "负 負 败 敗 输 輸 패 проигр пораж сдал",
    "resignation lose loses lost loss",
]);
pub(crate) const DRAW: WordList = WordList(&["和 平 引分 引き分け 満局 무승부 ничь draw drawn"]);
/// The words that give resignation as the reason for a result.
pub(crate) const RESIGNATION: WordList =
    WordList(&[RESIGN_VERBS, RESIGN_TERMS, "中盘 中盤 불계 сдал resignation"]);
/// The words that give time as the reason for a result.
pub(crate) const TIME: WordList = WordList(&["超时 超時 時間 시간 времен time timed timeout"]);
/// The other words that a result may have. Each is a whole word.
pub(crate) const FILLERS: WordList = WordList(&[
    "a s the by on for in of out game result is has agreed agreement forfeit foul five row",
    "по игра партия результат",
]);
