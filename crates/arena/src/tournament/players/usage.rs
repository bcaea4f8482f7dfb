//! What a reply used, in each provider's words for it, and what that costs.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::store::Tokens;

/// xAI counts in these parts of a dollar.
const TICKS: f64 = 1e10;

/// Dollars for a million tokens.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "prices, as in { input = 2.5, output = 10 }")]
pub struct Prices {
    input: f64,
    output: f64,
    /// Of input that is read from the provider's cache, and of input that is written to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    cached: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cache_write: Option<f64>,
}

impl Prices {
    pub fn are_sound(self) -> bool {
        self.per_token().iter().all(|price| price.is_finite() && *price >= 0.0)
    }

    /// None if the provider did not count the tokens.
    pub fn cost(self, tokens: Tokens) -> Option<f64> {
        let [input, cached, cache_write, output] = self.per_token();
        if input + cached + cache_write + output == 0.0 {
            return Some(0.0);
        }
        let [read, written] =
            [tokens.cached_tokens, tokens.cache_write_tokens].map(|it| f64::from(it.unwrap_or(0)));
        let fresh = (f64::from(tokens.prompt_tokens?) - read - written).max(0.0);
        let prompt = fresh * input + read * cached + written * cache_write;
        Some(prompt + f64::from(tokens.completion_tokens?) * output)
    }

    /// The most that so many tokens can cost. None if there is a price for output and no limit.
    pub fn most(self, prompt_tokens: usize, completion_tokens: Option<f64>) -> Option<f64> {
        let [input, cached, cache_write, output] = self.per_token();
        let completion = if output == 0.0 { 0.0 } else { completion_tokens? * output };
        Some(prompt_tokens as f64 * input.max(cached).max(cache_write) + completion)
    }

    fn per_token(self) -> [f64; 4] {
        let Self { input, output, cached, cache_write } = self;
        [input, cached.unwrap_or(input), cache_write.unwrap_or(input), output].map(|it| it / 1e6)
    }
}

pub fn tokens(usage: &Value) -> Tokens {
    let count = |paths: &[&str]| {
        paths.iter().find_map(|path| u32::try_from(usage.pointer(path)?.as_u64()?).ok())
    };
    // Anthropic's own word leaves out what its cache read and wrote.
    let apart = ["/cache_read_input_tokens", "/cache_creation_input_tokens"].map(|it| count(&[it]));
    let input = count(&["/input_tokens"])
        .map(|it| apart.into_iter().flatten().fold(it, u32::saturating_add));
    let prompt_tokens = count(&["/prompt_tokens"]).or(input);
    // Every prompt has tokens, so this server does not count them.
    if prompt_tokens == Some(0) {
        return Tokens::default();
    }
    // Gemini and xAI leave the reasoning out of the completion, but it is in the total, and billed.
    let written = count(&["/total_tokens"]).zip(prompt_tokens);
    let written = written.and_then(|(total, prompt)| total.checked_sub(prompt));
    let stated = count(&["/completion_tokens", "/output_tokens"]);
    let unstated = written.zip(stated).filter(|(all, some)| all > some).map(|(all, it)| all - it);
    Tokens {
        prompt_tokens,
        completion_tokens: stated.max(written),
        reasoning_tokens: count(&[
            "/completion_tokens_details/reasoning_tokens",
            "/reasoning_tokens",
        ])
        .or(unstated),
        cached_tokens: count(&[
            "/prompt_tokens_details/cached_tokens",
            "/prompt_cache_hit_tokens",
            "/cache_read_input_tokens",
            "/cached_tokens",
        ]),
        cache_write_tokens: count(&[
            "/prompt_tokens_details/cache_write_tokens",
            "/cache_creation_input_tokens",
        ]),
    }
}

/// In dollars, as OpenRouter, Perplexity, DeepInfra and xAI state it.
pub fn billed(usage: &Value) -> Option<f64> {
    let amount = |path: &str| usage.pointer(path)?.as_f64().filter(|amount| *amount >= 0.0);
    let stated = ["/cost", "/cost/total_cost", "/estimated_cost"].into_iter().find_map(amount);
    // With the user's own key, OpenRouter's figure is only its fee.
    let upstream =
        amount("/cost_details/upstream_inference_cost").filter(|_| usage["is_byok"] == true);
    let ticks = amount("/cost_in_usd_ticks").map(|ticks| ticks / TICKS);
    Some(stated.or(ticks)? + upstream.unwrap_or(0.0))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_providers_tokens_are_priced_once() {
        let prices = Prices { input: 2.0, output: 10.0, cached: Some(0.5), cache_write: Some(3.0) };
        for (usage, microdollars) in [
            (json!({ "prompt_tokens": 100, "completion_tokens": 30, "total_tokens": 130 }), 500.0),
            (
                json!({ "prompt_tokens": 100, "completion_tokens": 30,
                    "prompt_tokens_details": { "cached_tokens": 40, "cache_write_tokens": 10 },
                    "completion_tokens_details": { "reasoning_tokens": 25 } }),
                450.0,
            ),
            (
                json!({ "prompt_tokens": 100, "completion_tokens": 30, "prompt_cache_hit_tokens": 100 }),
                350.0,
            ),
            (
                json!({ "input_tokens": 60, "output_tokens": 30, "cache_read_input_tokens": 40 }),
                440.0,
            ),
            (json!({ "prompt_tokens": 100, "completion_tokens": 5, "total_tokens": 130 }), 500.0),
        ] {
            let cost = prices.cost(tokens(&usage)).unwrap();
            assert!((cost * 1e6 - microdollars).abs() < 1e-6, "{usage}: {cost}");
            assert!(prices.most(100, Some(30.0)).unwrap() >= cost);
        }
        assert_eq!(prices.cost(tokens(&json!({ "prompt_tokens": 100 }))), None);
        assert_eq!(
            prices.cost(tokens(&json!({ "prompt_tokens": 0, "completion_tokens": 0 }))),
            None
        );
        assert_eq!(prices.most(100, None), None);
    }

    #[test]
    fn a_providers_own_figure_is_read() {
        let upstream = json!({ "upstream_inference_cost": 2.0 });
        for (usage, dollars) in [
            (json!({ "cost": 0.5, "cost_details": upstream }), Some(0.5)),
            (json!({ "cost": 0.5, "cost_details": upstream, "is_byok": true }), Some(2.5)),
            (json!({ "cost": { "total_cost": 0.25 } }), Some(0.25)),
            (json!({ "estimated_cost": 0 }), Some(0.0)),
            (json!({ "cost_in_usd_ticks": 5_000_000_000_u64 }), Some(0.5)),
            (json!({ "cost": -1 }), None),
            (Value::Null, None),
        ] {
            assert_eq!(billed(&usage), dollars, "{usage}");
        }
    }
}
