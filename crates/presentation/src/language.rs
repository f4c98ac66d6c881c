use std::str::FromStr;

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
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

    /// In itself.
    pub fn own_name(self) -> &'static str {
        match self {
            Language::Simplified => "简体中文",
            Language::Traditional => "繁體中文",
            Language::English => "English",
        }
    }

    pub fn of_system() -> Language {
        Language::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }
}

/// A locale of one of the languages, or its name.
impl FromStr for Language {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Language, &'static str> {
        let typed = rules::fold(typed);
        match typed
            .split(['-', '_', '.', '@', ' '])
            .next()
            .unwrap_or_default()
        {
            "zh" => Ok(Language::of_locale(&typed)),
            "en" | "english" | "英文" | "英语" | "英語" => Ok(Language::English),
            "simplified" | "chinese" | "中文" | "简体" | "简体中文" if !typed.contains("trad") => {
                Ok(Language::Simplified)
            }
            "traditional" | "chinese" | "繁體" | "繁體中文" | "繁体" | "繁体中文" => {
                Ok(Language::Traditional)
            }
            _ => Err("the languages are zh-Hans, zh-Hant and en"),
        }
    }
}
