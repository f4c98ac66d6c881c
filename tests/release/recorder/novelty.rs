//! Keeps the corpus small: a line is pinned only if it has a form or a word that none before had.

use std::collections::HashSet;

use serde_json::Value;

/// Fields whose strings are words of the manual, and not cards or names.
const WORDS: &str = "event phase do kind cause patterns standing category said reason shuffle";

#[derive(Default)]
pub(super) struct Novelty(HashSet<String>);

impl Novelty {
    pub(super) fn is_new(&mut self, line: &Value) -> bool {
        let known = self.0.len();
        let viewer = [&line["phase"], &line["have_order"]];
        self.0
            .insert(format!("{viewer:?} {}", line["seat"].is_null()));
        self.note(&line["event"].to_string(), "", line);
        self.0.len() > known
    }

    fn note(&mut self, path: &str, field: &str, value: &Value) {
        let form = match value {
            Value::Object(fields) => {
                for (field, value) in fields {
                    self.note(&format!("{path}.{field}"), field, value);
                }
                "object".to_owned()
            }
            Value::Array(items) if !items.is_empty() => {
                items.iter().for_each(|item| self.note(path, field, item));
                "list".to_owned()
            }
            Value::Number(_) => "number".to_owned(),
            Value::String(text) if !text.is_empty() && !WORDS.split(' ').any(|it| it == field) => {
                "text".to_owned()
            }
            _ => value.to_string(),
        };
        self.0.insert(format!("{path} {form}"));
    }
}
