#include "model/values/TypedArray.h"
#include "tests/support/Test.h"

#include <random>

namespace diorama {

class TypedArrayTest : public QObject {
    Q_OBJECT

    using Elements = std::vector<glm::vec2>;

    static Elements toElements(const TypedArray& array)
    {
        Elements elements;
        for (std::size_t index = 0; index < array.size(); ++index)
            elements.push_back(array.getOr(index, glm::vec2{}));
        return elements;
    }

private slots:
    void matchAVectorUnderRandomEdits()
    {
        std::mt19937 random{7};
        TypedArray array;
        Elements expected;
        std::vector<std::pair<TypedArray, Elements>> history;
        for (int step = 0; step < 300; ++step) {
            history.emplace_back(array, expected);
            const std::size_t start = random() % (expected.size() + 1);
            const std::size_t removeCount =
                std::min<std::size_t>(random() % (step % 7 == 0 ? 1500 : 5), expected.size() - start);
            Elements inserted(random() % (step % 3 == 0 ? 700 : 3));
            std::ranges::generate(inserted, [&] { return glm::vec2{random() % 3, random() % 2}; });
            array.replaceRange(start, removeCount, TypedArray{inserted});
            const auto first = expected.begin() + static_cast<std::ptrdiff_t>(start);
            expected.insert_range(expected.erase(first, first + static_cast<std::ptrdiff_t>(removeCount)), inserted);
            QVERIFY(toElements(array) == expected && array == TypedArray{expected});

            const auto& [earlier, earlierElements] = history[random() % history.size()];
            QVERIFY(toElements(earlier) == earlierElements);
            QCOMPARE(earlier == array, earlierElements == expected);
            QVERIFY(toElements(array.shareChunksWith(earlier)) == expected);
        }
        QVERIFY(array.chunkCount() > 5);
    }

    void shareUntouchedChunks()
    {
        const TypedArray original{Elements(100 * TypedArray::maxChunkSize)};
        TypedArray edited = original;
        edited.replaceRange(20'000, 2, TypedArray{Elements{{1, 1}}});
        edited.append(TypedArray{Elements{{2, 2}}});
        const auto edits = edited.findEditsSince(original);
        QCOMPARE(edits.size(), 2U);
        QCOMPARE(edits[0].insertCount + edits[1].insertCount, 2U);
        const auto isShared = [&](std::size_t chunk) {
            return edited.getChunkFloats(chunk).data() == original.getChunkFloats(chunk).data();
        };
        QCOMPARE(std::ranges::count_if(std::views::iota(0UZ, 100UZ), isShared), 98);
    }
};

DIORAMA_TEST(TypedArrayTest)

} // namespace diorama

#include "TypedArrayTest.moc"
