"""A settings file as people have it gives the same settings as a clean one."""

from homeassistant.exceptions import ServiceValidationError
import pytest
import yaml

from custom_components.jarvis_learning.settings import read_document, with_changes

CLEAN = "outcome_tracker:\n  max_results: 50\n  enabled: false\nself_report:\n  time: 7:30\n"
WANTED = {
    "outcome_tracker": {"max_results": 50, "enabled": False},
    "self_report": {"time": "07:30"},
}
SHARED_FILE = """
assistant: {name: Jarvis, token: !secret token, name: Twice}
models: {fast: small, embedding_model: bge-m3}
feedback: {auto_timeout_seconds: 120}
learning:
  min_repetitions: 3
  weekly_report:
    enabled: true
    day: 4  # 0 is Monday
    hour: 8
privacy:
  # store_transcripts: false
"""
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


def options(settings):
    return with_changes({}, read_document(settings).changes)


def refusal(settings):
    with pytest.raises(ServiceValidationError) as error:
        options(settings)
    return error.value


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace(" ", "\xa0"),
        f"---\n{CLEAN}---\n",
        f"```yaml\n{CLEAN}```\n",
        CLEAN.replace("50", "５０"),
        CLEAN.replace("50", '"50"').replace("false", "Nein").replace("7:30", "“7:30”"),
        CLEAN.replace("outcome_tracker", "Outcome Tracker").replace("max_results", "Max-Results"),
        CLEAN.replace("  enabled", "outcome_tracker:\n  enabled"),
        "base: &base {max_results: 50}\n" + CLEAN.replace("max_results: 50", "<<: *base"),
        "jarvis_learning:\n" + "".join(f"  {line}\n" for line in CLEAN.splitlines()),
        yaml.safe_load(CLEAN),
    ],
)
def test_the_way_a_file_was_saved_makes_no_difference(text):
    assert options(text) == WANTED


def test_what_belongs_to_another_program_is_ignored_and_named():
    assert options(SHARED_FILE) == {
        "models": {"embedding_model": "bge-m3"},
        "self_report": {"day": "friday", "time": "08:00"},
    }
    document = read_document(SHARED_FILE)
    assert "privacy" not in document.changes
    assert document.ignored == [
        "assistant",
        "models.fast",
        "feedback.auto_timeout_seconds",
        "learning.min_repetitions",
    ]


def test_our_own_section_outranks_the_weekly_report():
    text = "self_report: {day: Mo}\nlearning:\n weekly_report: {day: friday, time: 18:15}"
    assert options(text) == {"self_report": {"day": "monday", "time": "18:15"}}


@pytest.mark.parametrize(
    ("written", "time"),
    [
        ("18:00", "18:00"),
        ("18:45:00", "18:45"),
        ("0:30", "00:30"),
        ("08:05", "08:05"),
        ("1:00", "01:00"),
        ("18", "18:00"),
        ("18.30 Uhr", "18:30"),
        ("6:30 PM", "18:30"),
        ("12 am", "00:00"),
    ],
)
def test_an_unquoted_time_is_a_time_whoever_parsed_it(written, time):
    text = f"self_report:\n  time: {written}"
    assert options(text) == options(yaml.safe_load(text)) == {"self_report": {"time": time}}


def test_a_decimal_comma_is_read():
    settings = options("response_quality:\n  rephrase_similarity_threshold: 0,75")
    assert settings["response_quality"]["rephrase_similarity_threshold"] == 0.75


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ("outcome_tracker: {max_results: 5.000}", "setting_not_whole"),
        ({"outcome_tracker": {"max_results": True}}, "setting_not_whole"),
        ({"outcome_tracker": {"max_results": 2.5}}, "setting_not_whole"),
        ({"agent": {"timeout_seconds": float("nan")}}, "setting_not_number"),
        ("privacy: {store_transcripts: maybe}", "setting_not_flag"),
        ("self_report: {time: 24:30}", "setting_not_time"),
        ({"self_report": {"time": 1900}}, "setting_not_time"),
        ("self_report: {day: 1}", "setting_not_day"),
        ("feedback: {github_repository: a/b/c}", "setting_not_repository"),
        ("models: {ollama_url: 'ftp://host'}", "setting_not_address"),
        ("models: {ollama_url: !secret url}", "setting_tagged"),
        ("other: 1\nmodels: {olama_url: 'http://host'}", "unknown_setting"),
        ("outcome_tracker: {max_results: 5, max_results: 6}", "setting_twice"),
        ("privacy:\nstore_transcripts: false", "setting_misplaced"),
        ("", "settings_not_mapping"),
        ("- privacy", "settings_not_mapping"),
        ("a: &a [*a]", "settings_not_yaml"),
        pytest.param(BOMB, "settings_too_many", id="aliases"),
        pytest.param("[" * 100_000, "nested_too_deeply", id="nesting"),
        pytest.param("#" * (3 * 2**20 + 1), "too_large", id="size"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused(settings, key):
    assert refusal(settings).translation_key == key


def test_broken_yaml_names_its_line_and_quotes_nothing():
    details = refusal("models:\n  ollama_url: http://a:s3cret@b: c\n").translation_placeholders
    assert details["line"] == "2"
    assert "s3cret" not in str(details)
