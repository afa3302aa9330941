"""Common forms that no affix explains. Each group, between commas, is a word and then its forms."""

_ENGLISH_NOUNS = """
man men, woman women, child children, person people, foot feet, tooth teeth, goose geese, mouse mice,
louse lice, ox oxen, penny pence, calf calves, elf elves, half halves, hoof hooves, knife knives, leaf leaves,
life lives, loaf loaves, scarf scarves, self selves, shelf shelves, thief thieves, wife wives, wolf wolves,
analysis analyses, axis axes, crisis crises, diagnosis diagnoses, hypothesis hypotheses, oasis oases,
thesis theses, appendix appendices, index indices, matrix matrices, vertex vertices, corpus corpora,
genus genera, criterion criteria, phenomenon phenomena, bacterium bacteria, curriculum curricula, datum data,
medium media, alumnus alumni, cactus cacti, fungus fungi, nucleus nuclei, radius radii, stimulus stimuli,
syllabus syllabi, formula formulae, larva larvae, bus buses, gas gases, quiz quizzes, businessman businessmen,
businesswoman businesswomen, chairman chairmen, congressman congressmen, countryman countrymen,
craftsman craftsmen, fireman firemen, fisherman fishermen, gentleman gentlemen, policeman policemen,
policewoman policewomen, salesman salesmen, seaman seamen, serviceman servicemen, spokesman spokesmen,
statesman statesmen, workman workmen, grandchild grandchildren, housewife housewives
"""
_ENGLISH_ADJECTIVES = """
good better best, bad worse worst, far farther farthest further furthest, little less least, many more most,
much more most, old elder eldest
"""
_ENGLISH_VERBS = """
arise arose arisen, awake awoke awoken, be am is are was were been, bear borne, beat beaten, become became,
begin began begun, bend bent, bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken,
breed bred, bring brought, build built, burn burnt, buy bought, catch caught, choose chose chosen,
cling clung, come came, creep crept, deal dealt, dig dug, do does did done, draw drew drawn, dream dreamt,
drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought,
find found, flee fled, fly flew flown, forbid forbade forbidden, forget forgot forgotten,
forgive forgave forgiven, freeze froze frozen, get got gotten, give gave given, go goes went gone,
grow grew grown, hang hung, have has had, hear heard, hide hid hidden, hold held, keep kept, kneel knelt,
know knew known, lay laid, lead led, leap leapt, learn learnt, leave left, lend lent, lie lay lain, light lit,
lose lost, make made, mean meant, meet met, overcome overcame, pay paid, prove proven, ride rode ridden,
ring rang rung, rise rose risen, run ran, say said, see saw seen, seek sought, sell sold, send sent, sew sewn,
shake shook shaken, shine shone, shoot shot, show shown, shrink shrank shrunk, sing sang sung, sink sank sunk,
sit sat, sleep slept, slide slid, speak spoke spoken, speed sped, spend spent, spin spun,
spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung, strike struck stricken,
strive strove striven, swear swore sworn, sweep swept, swim swam swum, swing swung, take took taken,
teach taught, tear tore torn, tell told, think thought, throw threw thrown, understand understood,
undertake undertook undertaken, wake woke woken, wear wore worn, weave wove woven, weep wept, win won,
withdraw withdrew withdrawn, write wrote written
"""
_ARABIC_PLURALS = """
رجل رجال, امرأة مرأة نساء نسوة, إنسان ناس أناس, طفل أطفال, ولد أولاد, ابن أبناء بنون بنين, بنت بنات,
ابنة بنات, أب آباء, أم أمهات, أخ إخوة إخوان, أخت أخوات, عم أعمام, خال أخوال, جد أجداد, حفيد أحفاد, زوج أزواج,
شاب شباب شبان, فتى فتيان فتية, فتاة فتيات, صبي صبيان, شيخ شيوخ, صديق أصدقاء, عدو أعداء, جار جيران, ضيف ضيوف,
زميل زملاء, صاحب أصحاب, شخص أشخاص, فرد أفراد, عضو أعضاء, شعب شعوب, أمة أمم, قبيلة قبائل, أسرة أسر, ملك ملوك,
أمير أمراء, وزير وزراء, رئيس رؤساء, سفير سفراء, زعيم زعماء, خليفة خلفاء, سلطان سلاطين, حاكم حكام, قائد قادة,
نائب نواب, جندي جنود, ضابط ضباط, جيش جيوش, قاضي قاض قضاة, طبيب أطباء, مريض مرضى, عالم علماء, طالب طلاب طلبة,
تلميذ تلاميذ, أستاذ أساتذة, كاتب كتبة, شاعر شعراء, أديب أدباء, قارئ قراء, خبير خبراء, عامل عمال, تاجر تجار,
سائح سياح, ساكن سكان, راكب ركاب, حارس حراس, بطل أبطال, نبي أنبياء, رسول رسل, إمام أئمة, كتاب كتب, قلم أقلام,
ورقة أوراق, دفتر دفاتر, درس دروس, مدرسة مدارس, معهد معاهد, فصل فصول, صف صفوف, مكتب مكاتب, سؤال أسئلة,
جواب أجوبة, مثال أمثلة, حرف حروف أحرف, اسم أسماء, فعل أفعال, جملة جمل, نص نصوص, معنى معاني معان, قصة قصص,
قصيدة قصائد, رسالة رسائل, صحيفة صحف, جريدة جرائد, خبر أخبار, صورة صور, فيلم أفلام, أغنية أغاني أغان,
علم علوم أعلام, فن فنون, بحث بحوث أبحاث, فكرة أفكار, رأي آراء, رقم أرقام, عدد أعداد, بيت بيوت أبيات,
منزل منازل, دار ديار, غرفة غرف, باب أبواب, نافذة نوافذ, جدار جدران, مفتاح مفاتيح, كرسي كراسي كراس,
مصباح مصابيح, صندوق صناديق, حقيبة حقائب, كوب أكواب, طبق أطباق, ثوب ثياب أثواب, قميص قمصان, حذاء أحذية,
هاتف هواتف, جهاز أجهزة, حاسوب حواسيب, سلاح أسلحة, سيف سيوف, سفينة سفن, قارب قوارب, مدينة مدن, قرية قرى,
دولة دول, بلد بلاد بلدان, عاصمة عواصم, منطقة مناطق, إقليم أقاليم, وطن أوطان, حي أحياء, شارع شوارع, طريق طرق,
جسر جسور, سوق أسواق, مسجد مساجد, كنيسة كنائس, معبد معابد, قصر قصور, قلعة قلاع, برج أبراج, مبنى مباني مبان,
مصنع مصانع, متحف متاحف, مطعم مطاعم, فندق فنادق, ملعب ملاعب, مركز مراكز, بنك بنوك, ميناء موانئ, حديقة حدائق,
مزرعة مزارع, حقل حقول, مكان أماكن أمكنة, موقع مواقع, أرض أراضي أراض, جبل جبال, نهر أنهار, بحر بحار, جزيرة جزر,
وادي واد أودية وديان, ساحل سواحل, شاطئ شواطئ, حجر أحجار حجارة, ماء مياه, مطر أمطار, ريح رياح, نار نيران,
نجم نجوم, كوكب كواكب, قمر أقمار, شجرة أشجار, زهرة أزهار زهور, وردة ورود, ثمرة ثمار, فاكهة فواكه, طعام أطعمة,
لحم لحوم, دواء أدوية, مرض أمراض, كلب كلاب, قط قطط, قطة قطط, أسد أسود, نمر نمور, ذئب ذئاب, ثعلب ثعالب, دب دببة,
قرد قرود قردة, فيل أفيال فيلة, أرنب أرانب, فأر فئران, حصان أحصنة, حمار حمير, جمل جمال, بقرة أبقار, ثور ثيران,
خروف خراف, غزال غزلان, طائر طيور, طير طيور, عصفور عصافير, سمكة أسماك, سمك أسماك, حوت حيتان, رأس رؤوس,
وجه وجوه, عين عيون أعين, أذن آذان, فم أفواه, سن أسنان, لسان ألسنة, يد أيدي أيد أيادي, إصبع أصابع, قدم أقدام,
قلب قلوب, عقل عقول, جسم أجسام, روح أرواح, نفس نفوس أنفس, دم دماء, خلية خلايا, يوم أيام, ليلة ليالي ليال,
أسبوع أسابيع, شهر شهور أشهر, سنة سنوات سنين سنون, عام أعوام, قرن قرون, عصر عصور, وقت أوقات, دقيقة دقائق,
موسم مواسم, عيد أعياد, حرب حروب, معركة معارك, حدث أحداث, حزب أحزاب, مجلس مجالس, قانون قوانين, حق حقوق,
نظام أنظمة نظم, دين أديان ديون, مال أموال, سعر أسعار, عمل أعمال, مشروع مشاريع, برنامج برامج, فريق فرق,
نادي ناد أندية, لعبة ألعاب, هدف أهداف, شيء أشياء, أمر أمور أوامر, نوع أنواع, شكل أشكال, لون ألوان, صوت أصوات,
جزء أجزاء, قسم أقسام, خط خطوط, نقطة نقاط, سبب أسباب, نتيجة نتائج, مشكلة مشاكل, حل حلول, خطأ أخطاء,
قاعدة قواعد, مادة مواد, مصدر مصادر, مرحلة مراحل, وسيلة وسائل, قوة قوى, قيمة قيم, نموذج نماذج, جائزة جوائز,
هدية هدايا, قضية قضايا, كبير كبار, صغير صغار, طويل طوال, جديد جدد, قديم قدماء قدامى, قوي أقوياء, ضعيف ضعفاء,
غني أغنياء, فقير فقراء
"""


def _words_by_form(*lists: str) -> dict[str, set[str]]:
    words: dict[str, set[str]] = {}
    for word, *forms in map(str.split, ",".join(lists).split(",")):
        for form in forms:
            words.setdefault(form, set()).add(word)
    return words


WORDS_BY_FORM = _words_by_form(_ENGLISH_NOUNS, _ENGLISH_ADJECTIVES, _ENGLISH_VERBS, _ARABIC_PLURALS)
