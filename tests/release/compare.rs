//! Whether a JSON value still holds all that a release printed. New fields are allowed.

use serde_json::Value;

/// A release has these in some values and leaves them out of others, which a reader can tell from
/// `null`. So they are not new fields.
const SOMETIMES_LEFT_OUT: &str = "detail text phrase watcher seat action name avatar bot away auto \
    ready points cards as stake with cost won tile waits category hands dealer turn round pot looked \
    paid standing log winners drawn banker wall offer counts declared discards melds win payments \
    hand choices kitty landlord is_biggest bid waiting said wild to_beat plays";

/// The first place where `now` departs from `released`.
fn difference(now: &Value, released: &Value) -> Option<String> {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            let changed = released
                .iter()
                .find_map(|(field, old)| match now.get(field) {
                    Some(new) => Some(format!(".{field}{}", difference(new, old)?)),
                    None => Some(format!(".{field} is missing")),
                });
            let mut known = SOMETIMES_LEFT_OUT.split_whitespace();
            let added = known.find(|&it| now.contains_key(it) && !released.contains_key(it));
            changed.or(added.map(|field| format!(".{field} was left out")))
        }
        (Value::Array(now), Value::Array(released)) if now.len() == released.len() => {
            let mut pairs = now.iter().zip(released).enumerate();
            pairs.find_map(|(at, (new, old))| Some(format!("[{at}]{}", difference(new, old)?)))
        }
        _ => (now != released).then(|| format!(" is {now}, and was {released}")),
    }
}

#[track_caller]
pub(crate) fn assert_kept(now: &Value, released: &Value) {
    if let Some(difference) = difference(now, released) {
        panic!("{difference}\n     now: {now}\nreleased: {released}");
    }
}

/// Each of `released` must be among `lines`, in the same order.
#[track_caller]
pub(crate) fn assert_printed<'a>(lines: &[Value], released: impl IntoIterator<Item = &'a Value>) {
    let mut rest = lines;
    for old in released {
        let Some(at) = rest.iter().position(|new| difference(new, old).is_none()) else {
            let alike = |new: &&Value| new["event"] == old["event"] && new["step"] == old["step"];
            let near = rest.iter().filter(alike);
            let near = near.filter_map(|new| Some(format!("{}\n  {new}\n", difference(new, old)?)));
            panic!(
                "this was not printed:\n  {old}\n{}",
                String::from_iter(near)
            );
        };
        rest = &rest[at + 1..];
    }
}

pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

#[test]
fn only_a_new_field_is_no_difference() {
    use serde_json::json;
    let released = json!({"turn": null, "log": [{"do": "look"}]});
    let grown = json!({"turn": null, "log": [{"do": "look", "new": 1}], "new": null});
    assert_eq!(difference(&grown, &released), None);
    for changed in [
        json!({"log": [{"do": "look"}]}),
        json!({"turn": 0, "log": [{"do": "look"}]}),
        json!({"turn": null, "log": [{"do": "Look"}]}),
        json!({"turn": null, "log": [{"do": "look", "won": null}]}),
        json!({"turn": null, "log": [{"do": "look"}, {"do": "look"}]}),
    ] {
        assert!(difference(&changed, &released).is_some(), "{changed}");
    }
}
