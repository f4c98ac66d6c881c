use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "zh-Hans")]
    Simplified,
    #[serde(rename = "zh-Hant")]
    Traditional,
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub const ALL: [Language; 3] = [
        Language::Simplified,
        Language::Traditional,
        Language::English,
    ];

    /// The nearest to a locale such as `zh_TW.UTF-8` or `zh-Hans-HK`.
    pub fn of_locale(locale: &str) -> Language {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<_> = locale.split(['-', '_', '.', '@']).collect();
        let has = |tags: &[&str]| parts.iter().any(|part| tags.contains(part));
        match parts[0] {
            "zh" | "yue" if has(&["hans"]) => Language::Simplified,
            "zh" | "yue" if has(&["hant", "tw", "hk", "mo"]) => Language::Traditional,
            "zh" => Language::Simplified,
            _ => Language::English,
        }
    }

    pub fn of_system() -> Language {
        Language::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }
}
