#pragma once

#include "serialization/json/JsonWriter.h"

#include <QTest>
#include <glm/glm.hpp>
#include <map>
#include <memory>

template <> inline char* QTest::toString(const std::string& text) { return qstrdup(text.c_str()); }

namespace diorama {

std::map<std::string, std::unique_ptr<QObject> (*)()>& getTestClasses();

template <class T> bool registerTestClass(const char* name) noexcept
{
    return getTestClasses().emplace(name, []() -> std::unique_ptr<QObject> { return std::make_unique<T>(); }).second;
}

/// Registers `Class`, so that the test executable can run it by name.
#define DIORAMA_TEST(Class) const bool registered##Class = registerTestClass<Class>(#Class);

/// Empty if `actual` equals `expected` within `tolerance`; otherwise a message with both lists.
std::string describeMismatch(std::span<const float> actual, std::span<const float> expected, float tolerance);

template <class T>
std::string describeMismatch(const T& actual, const std::type_identity_t<T>& expected, float tolerance = 1e-4F)
{
    constexpr std::size_t count = sizeof(T) / sizeof(float); // NOLINT(bugprone-sizeof-expression): T may be one float
    return describeMismatch(std::span{reinterpret_cast<const float*>(&actual), count},
                            std::span{reinterpret_cast<const float*>(&expected), count}, tolerance);
}

/// For a float, or a vector or matrix of floats, and optionally a tolerance.
#define COMPARE_NEAR(...) QCOMPARE(describeMismatch(__VA_ARGS__), std::string{})
#define COMPARE_TEXT(actual, expected) QCOMPARE(std::string{actual}, std::string{expected})
#define VERIFY_CONTAINS(text, substring) QCOMPARE(getContainsFailure(text, substring), std::string{})

/// Empty if `text` contains `substring`; otherwise a message with both.
inline std::string getContainsFailure(const std::string& text, const std::string& substring)
{
    return text.contains(substring) ? "" : text + " does not contain " + substring;
}

/// Converts JSON that is written with single quotes to valid JSON.
std::string toDoubleQuoted(std::string text);

} // namespace diorama
