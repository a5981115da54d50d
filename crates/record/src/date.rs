//! Dates as people write them, such as `24.05.2019`, `2019/5/24`, `May 2019` or `2019年5月24日`.

use std::fmt;

/// The starts of the months' names, in English and in Russian.
const MONTH_NAMES: [&str; 12] = [
    "jan янв",
    "feb фев",
    "mar мар",
    "apr апр",
    "may май мая",
    "jun июн",
    "jul июл",
    "aug авг",
    "sep сен",
    "oct окт",
    "nov ноя",
    "dec дек",
];

/// A date whose month or day may be unknown. It has a day only if it has a month.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PartialDate {
    pub year: u16,
    pub month: Option<u8>,
    pub day: Option<u8>,
}

impl PartialDate {
    /// Makes a date, and leaves out a month or a day that does not exist, such as 0.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let year = u16::try_from(year).ok().filter(|year| (1000..=9999).contains(year))?;
        let month = u8::try_from(month).ok().filter(|month| (1..=12).contains(month));
        let day_exists = |day: &u8| {
            month.is_some_and(|month| {
                jiff::civil::Date::new(year as i16, month as i8, *day as i8).is_ok()
            })
        };
        let day = u8::try_from(day).ok().filter(day_exists);
        Some(Self { year, month, day })
    }

    /// Returns the date as a number such as 20190524, with zeros for what is not known.
    pub fn number(self) -> u32 {
        let month = u32::from(self.month.unwrap_or(0));
        let day = u32::from(self.day.unwrap_or(0));
        10_000 * u32::from(self.year) + 100 * month + day
    }
}

/// Writes `2019-05-24`, `2019-05` or `2019`.
impl fmt::Display for PartialDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.year)?;
        for part in [self.month, self.day].into_iter().flatten() {
            write!(f, "-{part:02}")?;
        }
        Ok(())
    }
}

/// Reads the first date in a text. It gives only what is certain, so `03/04/2019` is just 2019,
/// and a date with no year of four digits is unknown.
pub fn parse(text: &str) -> Option<PartialDate> {
    const LONGEST: usize = 200;
    let text = with_ascii_digits(&text[..text.floor_char_boundary(LONGEST)].to_lowercase());
    let numbers = numbers_in(&text);
    let at = numbers.iter().position(|number| matches!(number.digits.len(), 4 | 8 | 12 | 14))?;
    let (year, joined) = numbers[at].digits.split_at(4);
    let year = year.parse().ok()?;

    if !joined.is_empty() {
        let month = joined[..2].parse().ok()?;
        let day = joined[2..4].parse().ok()?;
        let date = PartialDate::new(year, month, day)?;
        let has_no_month = joined.starts_with("0000");
        return (date.month.is_some() || has_no_month).then_some(date);
    }
    let (month, day) = month_and_day_after(&numbers[at..])
        .or_else(|| named_month_and_day(&text, &numbers))
        .or_else(|| month_and_day_before(&numbers[..at]))
        .unwrap_or((0, 0));
    PartialDate::new(year, month, day)
}

/// A run of digits, with the text between it and the next.
struct Number<'a> {
    digits: &'a str,
    gap: &'a str,
}

impl Number<'_> {
    /// Returns the value, if it is short enough for a month or a day.
    fn short_value(&self) -> Option<u32> {
        self.digits.parse().ok().filter(|_| self.digits.len() <= 2)
    }

    /// Returns whether the next number belongs to the same date.
    fn is_joined_to_next(&self) -> bool {
        self.gap.chars().all(|c| c.is_whitespace() || "./-–_年月년월".contains(c))
    }
}

/// Lists the numbers of a text, except those of a time of day.
fn numbers_in(text: &str) -> Vec<Number<'_>> {
    let mut numbers = Vec::new();
    let mut rest = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let mut follows_colon = false;
    while !rest.is_empty() {
        let digit_count = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, after_digits) = rest.split_at(digit_count);
        rest = after_digits.trim_start_matches(|c: char| !c.is_ascii_digit());
        let gap = &after_digits[..after_digits.len() - rest.len()];
        if !follows_colon && gap != ":" {
            numbers.push(Number { digits, gap });
        }
        follows_colon = gap == ":";
    }
    numbers
}

/// Reads `2019-05-24` or `2019-05`, from the year on.
fn month_and_day_after(numbers: &[Number]) -> Option<(u32, u32)> {
    let [year, month, later @ ..] = numbers else { return None };
    // In "2019 24 May" the number after the year is no month.
    if !year.is_joined_to_next() || month_named_in(month.gap).is_some() {
        return None;
    }
    let day = later.first().filter(|_| month.is_joined_to_next()).and_then(Number::short_value);
    Some((month.short_value()?, day.unwrap_or(0)))
}

/// Reads `24 May 2019`, `May 24, 2019` or `May 2019`.
fn named_month_and_day(text: &str, numbers: &[Number]) -> Option<(u32, u32)> {
    let day = numbers.iter().find_map(Number::short_value);
    Some((month_named_in(text)?, day.unwrap_or(0)))
}

/// Returns the number of the first month that a text names, in full or in short.
fn month_named_in(text: &str) -> Option<u32> {
    const ENDINGS: &str = "uary ruary ch il e y ust t tember ober ember \
        арь аря раль раля т та ель еля ь я уст уста тябрь тября ябрь ября брь бря абрь абря";
    text.split(|c: char| !c.is_alphabetic()).find_map(|word| {
        let is_name = |start: &str| {
            let Some(ending) = word.strip_prefix(start) else { return false };
            ending.is_empty() || ENDINGS.split(' ').any(|known| known == ending)
        };
        let month = (1..).zip(MONTH_NAMES).find(|(_, starts)| starts.split(' ').any(is_name));
        month.map(|(number, _)| number)
    })
}

/// Reads `24.05.2019`, `5/24/2019` or `05/2019`, up to the year. With dots the day is first.
fn month_and_day_before(numbers: &[Number]) -> Option<(u32, u32)> {
    match numbers {
        [.., first, second] if first.is_joined_to_next() && second.is_joined_to_next() => {
            let has_dots = second.gap.trim() == ".";
            match (first.short_value()?, second.short_value()?) {
                (month, day @ 13..) => Some((month, day)),
                (day, month) if day > 12 || day == month || has_dots => Some((month, day)),
                _ => None,
            }
        }
        [month] if matches!(month.gap, "." | "/" | "-") => Some((month.short_value()?, 0)),
        _ => None,
    }
}

/// Respells full-width characters and Chinese numerals, as in `二〇一九年五月二十四日`.
fn with_ascii_digits(text: &str) -> String {
    let numeral = |c: char| "〇一二三四五六七八九".chars().position(|own| own == c);
    let mut plain = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '十' => {
                if !plain.ends_with(|c: char| c.is_ascii_digit()) {
                    plain.push('1');
                }
                if chars.peek().is_none_or(|&next| numeral(next).is_none()) {
                    plain.push('0');
                }
            }
            '零' | '○' => plain.push('0'),
            _ => match numeral(c) {
                Some(digit) => plain.push_str(&digit.to_string()),
                None => plain.push(crate::charset::plain_mark(c)),
            },
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        parse(text).map(|date| date.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_day_is_understood_however_it_is_written() {
        for text in [
            "2019-05-24",
            "2019/5/24",
            "2019.05.24 10:30:00",
            "2019-05-24T10:30:00+02:00",
            "2019-05-24,25",
            "20190524",
            "20190524103000",
            "24.05.2019",
            "24. 5. 2019",
            "24/5/2019",
            "5/24/2019",
            "10:30 24-05-2019",
            "24 May 2019",
            "Friday, May 24th, 2019",
            "Fri May 24 10:30:00 2019",
            "2019-May-24",
            "24 мая 2019 г.",
            "2019年5月24日 10时30分",
            "２０１９．５．２４",
            "二〇一九年五月二十四日",
            "2019년 5월 24일",
        ] {
            assert_eq!(read(text), "2019-05-24", "{text}");
        }
        assert_eq!(parse("二零一九年十二月十日").map(PartialDate::number), Some(20191210));
    }

    #[test]
    fn only_what_is_certain_is_given() {
        for (text, certain) in [
            ("1994", "1994"),
            ("1994-00-00", "1994"),
            ("1994-07-00", "1994-07"),
            ("1994.??.??", "1994"),
            ("07/1994", "1994-07"),
            ("July 1994", "1994-07"),
            ("2019-02-30", "2019-02"),
            ("03/04/2019", "2019"),
            ("04/04/2019", "2019-04-04"),
            ("03.04.2019", "2019-04-03"),
            ("2019-2020", "2019"),
            ("2019, round 5", "2019"),
            ("Marathon 2019", "2019"),
            ("0000-00-00", ""),
            ("24.05.19", ""),
            ("24052019", ""),
            ("last night", ""),
        ] {
            assert_eq!(read(text), certain, "{text}");
        }
    }
}
