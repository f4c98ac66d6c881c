//! Two machines that swap accounts.

use serde_json::{Value, json};
use store::history::{CircleId, History, MOST_PARCEL, Match, Meeting, Progress};

use crate::evening::key;

pub(crate) const FAMILY: CircleId = CircleId([1; 16]);

/// A history, and the number of its player's key.
pub(crate) type Side<'a> = (&'a History, u8);

pub(crate) fn meeting(me: u8, other: u8, circle: Option<CircleId>) -> Meeting {
    Meeting {
        me: key(me),
        other: key(other),
        circle,
        playing: None,
    }
}

/// Returns how many accounts the asker took.
pub(crate) fn fetch_at(circle: Option<CircleId>, asker: Side, giver: Side) -> usize {
    let asking = (asker.0, meeting(asker.1, giver.1, circle));
    let giving = (giver.0, meeting(giver.1, asker.1, circle));
    let (mut parcel, mut imported) = (Some(asker.0.ask(&asking.1).unwrap()), 0);
    let (mut progress, mut has_news) = (Vec::new(), false);
    for (side, meeting) in [giving, asking].iter().cycle().take(200) {
        let Some(text) = parcel else {
            assert_eq!(progress, [Progress::GaveAll, Progress::GotAll]);
            if has_news {
                fetch_at(circle, giver, asker);
            }
            return imported;
        };
        assert!(text.len() <= MOST_PARCEL);
        let answer = side.answer(meeting, &text).unwrap();
        imported += answer.imported;
        has_news |= answer.news.is_some();
        progress.extend(Some(answer.progress).filter(|&it| it != Progress::MoreToCome));
        parcel = answer.reply;
    }
    panic!("the exchange does not end");
}

/// At one of the circle's tables.
pub(crate) fn meet(one: Side, other: Side) {
    fetch_at(Some(FAMILY), one, other);
    fetch_at(Some(FAMILY), other, one);
}

pub(crate) fn told(result: &Match) -> Value {
    json!({"account": {"result": result, "dropped": false}})
}

pub(crate) fn gift(accounts: impl IntoIterator<Item = Value>) -> String {
    json!({"give": {"accounts": Value::from_iter(accounts)}}).to_string()
}
