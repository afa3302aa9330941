id: contextual-embeddings
title:
  en: Contextual embeddings
  ar: التضمينات السياقية
summary:
  en: Self-attention rebuilds each word's vector from the words around it, so a model such as BERT gives one vector for each occurrence and not one for each word.
  ar: يعيد الانتباه الذاتي بناء متجه الكلمة من الكلمات التي حولها، فيعطي نموذجٌ مثل BERT متجهًا لكل ورود للكلمة، لا متجهًا واحدًا للكلمة.
priority: should
minutes: 30
short_of_time:
  en: Know [static against contextual](#static), do [one self-attention by hand](#worked), and learn [how BERT is trained](#pretraining).
  ar: اعرف [الفرق بين الثابت والسياقي](#static)، واحسب [انتباهًا ذاتيًا بيدك](#worked)، وتعلّم [كيف يُدرَّب BERT](#pretraining).
blocks:
  - id: opening
    kind: prose
    text:
      en: |
        A *bank* can lend you money or keep a river in its place. Word2vec has one row for *bank* in its table, so both meanings get the same vector, a blend of the two. Arabic without its vowels makes this worse: علم may be *science*, *a flag* or *he knew*.

        You are never confused, because you see the sentence. A **contextual embedding** is computed from the sentence too. It belongs to one occurrence of a word (a token), where a **static embedding** belongs to the word in the dictionary (a type).
      ar: |
        «العين» تدمع، و«العين» يُشرب ماؤها. وليس للكلمة في جدول word2vec إلا صف واحد، فيأخذ المعنيان متجهًا واحدًا هو مزيج منهما. وغياب الحركات يزيد الأمر صعوبة، فكلمة «علم» قد تكون معرفةً أو رايةً أو فعلًا ماضيًا.

        وأنت لا يلتبس عليك شيء من هذا، لأنك ترى الجملة. و**التضمين السياقي** (contextual embedding) يُحسب من الجملة كذلك. فهو يخص ورودًا واحدًا للكلمة (token)، أما **التضمين الثابت** (static embedding) فيخص الكلمة كما هي في المعجم (type).
  - id: static
    kind: table
    table:
      en: |
        | | Static | Contextual |
        | --- | --- | --- |
        | Examples | word2vec, GloVe, fastText | ELMo, BERT |
        | One vector for each | word | occurrence |
        | To get it | look it up | run a network over the sentence |
        | Context is used | only in training | in training and in every use |
        | Two senses of a word | share a vector | get different vectors |
      ar: |
        | | الثابت | السياقي |
        | --- | --- | --- |
        | أمثلته | word2vec وGloVe وfastText | ELMo وBERT |
        | متجه لكل | كلمة | ورود |
        | نحصل عليه | من جدول | بتشغيل شبكة على الجملة |
        | يُستعمل السياق | في التدريب فقط | في التدريب وعند كل استعمال |
        | معنيا الكلمة الواحدة | يشتركان في متجه | لكل منهما متجه |
    text:
      en: The difference lies in *when* context is used. ELMo took its vectors from [LSTMs](page:recurrent-networks) that read the sentence in each direction. BERT takes them from a **transformer** (Vaswani et al. 2017), which drops recurrence and relies on attention.
      ar: الفرق في **وقت** استعمال السياق. أخذ ELMo متجهاته من [شبكات LSTM](page:recurrent-networks) تقرأ الجملة في الاتجاهين. ويأخذها BERT من **المحوِّل** (transformer)، الذي قدّمه Vaswani وزملاؤه سنة 2017، وهو يستغني عن التكرار ويعتمد على الانتباه.
  - id: static-trap
    kind: trap
    text:
      en: “Word2vec learns from context, so it is contextual.” It is not. Once training is over, the word alone decides the vector. The same goes for fastText, whose vector depends only on the spelling. The test is simple. Change the sentence, and see whether the vector changes.
      ar: «يتعلم word2vec من السياق، فهو إذن سياقي». وهذا خطأ، فبعد انتهاء التدريب تحدد الكلمة وحدها متجهها. وكذلك fastText، فمتجهه لا يتوقف إلا على حروف الكلمة. وللتحقق غيّر الجملة وانظر هل يتغير المتجه.

  - id: self-attention
    kind: heading
    text: {en: Self-attention, ar: الانتباه الذاتي}
  - id: roles
    kind: prose
    text:
      en: |
        In [a translator's attention](page:encoders-and-decoders#attention-formula), the decoder looks at the source. In **self-attention** a sentence looks at itself: each word takes a weighted mean over all the words, its own position included.

        Each word's vector $x$ is multiplied by three learned matrices, one for each of its roles. Its **query** $q = xW^Q$ says what it is looking for. Its **key** $k = xW^K$ is what other words' queries are matched against. Its **value** $v = xW^V$ is what it hands over to those that attend to it.
      ar: |
        في [انتباه المترجم](page:encoders-and-decoders#attention-formula) ينظر المفكِّك إلى المصدر. أما في **الانتباه الذاتي** (self-attention) فتنظر الجملة إلى نفسها: تأخذ كل كلمة متوسطًا موزونًا من الكلمات كلها، وهي منها.

        يُضرب متجه الكلمة $x$ في ثلاث مصفوفات متعلَّمة، لكل دور من أدوارها مصفوفة. **فالاستعلام** (query) $q = xW^Q$ هو ما تبحث عنه. و**المفتاح** (key) $k = xW^K$ هو ما تُقارَن به استعلامات الكلمات. و**القيمة** (value) $v = xW^V$ هي ما تعطيه لمن ينتبه إليها.
  - id: formula
    kind: formula
    latex: \operatorname{Attention}(Q, K, V) = \amber{\operatorname{softmax}\!\left(\frac{Q K^\top}{\sqrt{d_k}}\right)} V
    text:
      en: |
        $Q$, $K$ and $V$ hold the queries, keys and values, with a row for each word. $QK^\top$ scores every query against every key. Softmax turns each row into [weights]{.amber} that add up to 1, and those weights mix the values.

        We divide by the root of $d_k$, the number of dimensions in a key, because dot products grow with the dimension. Large scores would put nearly all the weight on one word, where softmax has almost no gradient.
      ar: |
        في $Q$ و$K$ و$V$ الاستعلامات والمفاتيح والقيم، لكل كلمة صف. ويعطي $QK^\top$ درجة كل استعلام مع كل مفتاح. ثم تحوّل softmax كل صف إلى [أوزان]{.amber} مجموعها 1، وبهذه الأوزان تُمزج القيم.

        ونقسم على جذر $d_k$، وهو عدد أبعاد المفتاح، لأن الضرب النقطي يكبر بازدياد الأبعاد. والدرجات الكبيرة تضع الوزن كله تقريبًا على كلمة واحدة، وعندها لا يكاد يبقى لدالة softmax تدرّج.
  - id: hook
    kind: hook
    text:
      en: "Think of a library. Your **query** is the request, a **key** is the title on a spine, and a **value** is what is inside the book. You read a little of every book, and most of the best match."
      ar: "تخيّل مكتبة: **الاستعلام** طلبك، و**المفتاح** العنوان على كعب الكتاب، و**القيمة** ما بين دفّتيه. تقرأ من كل كتاب قليلًا، وتُكثر من أقربها إلى طلبك."
  - id: two-ways
    kind: figure
    demo: self-attention
    text:
      en: A word with two meanings, such as *bank* or عين (spring, eye), starts at one point halfway between them. [The sentence about water]{.teal} pulls it one way, and [the other sentence]{.violet} another. A larger dot has more weight. These vectors were placed for teaching.
      ar: الكلمة ذات المعنيين، مثل «عين» أو *bank* (ضفة ومصرف)، تبدأ من نقطة واحدة بينهما. فتجذبها [جملة الماء]{.teal} إلى جهة، و[الجملة الثانية]{.violet} إلى أخرى. وكلما كبرت النقطة زاد وزنها. وهذه المتجهات موضوعة للتعليم.
  - id: worked
    kind: worked
    demo: self-attention
    text:
      en: To keep the arithmetic small, let each word's query, key and value all be its own vector. Our word is at $(1, 1)$, and the other two at $(2, 0)$ and $(3, 1)$. Find its new vector on paper. Then swap the first sentence's other two words, and notice that the result does not move.
      ar: ليسهل الحساب نجعل استعلام كل كلمة ومفتاحها وقيمتها متجهَها نفسه. تقع كلمتنا عند $(1, 1)$، والأخريان عند $(2, 0)$ و$(3, 1)$. احسب متجهها الجديد على الورق. ثم بدّل بين الكلمتين الأخريين في الجملة الأولى، ولاحظ أن الناتج لا يتغير.
  - id: block
    kind: diagram
    direction: across
    steps:
      - label: {en: Piece + position, ar: القطعة + الموضع}
        note: {en: static vectors, ar: متجهات ثابتة}
      - label: {en: Self-attention, ar: انتباه ذاتي}
        note: {en: several heads mix the words, ar: رؤوس عدة تمزج الكلمات}
        tone: amber
      - label: {en: Feed-forward, ar: شبكة أمامية}
        note: {en: each position alone, ar: كل موضع على حدة}
        tone: violet
        arrow: {en: repeat both, ar: نكرّرهما}
      - label: {en: Contextual vectors, ar: متجهات سياقية}
        note: {en: one for each piece, ar: متجه لكل قطعة}
        tone: teal
    text:
      en: |
        A sum ignores order, so a transformer first adds a **position embedding** to each token's vector. Each layer then runs [several attentions side by side]{.amber}, called **heads**, each with its own matrices, followed by [a small MLP]{.violet}. Each part's output is added to its input (a **residual connection**) and rescaled (**layer normalisation**).

        Any two words are now one step apart, and all positions are computed in parallel, which an RNN cannot do. The price is that $n$ tokens need $n^2$ scores.
      ar: |
        المجموع لا يبالي بالترتيب، ولذلك يبدأ المحوِّل بجمع **تضمين الموضع** (position embedding) إلى متجه كل وحدة نصية. ثم تُجري كل طبقة [عدة عمليات انتباه متوازية]{.amber} تسمّى **رؤوسًا** (heads)، لكل منها مصفوفاته، وبعدها [شبكة أمامية صغيرة]{.violet}. ويُجمع ناتج كل جزء إلى مدخله، وهذه **وصلة التخطّي** (residual connection)، ثم يُضبط مقياسه، وهذا **تطبيع الطبقة** (layer normalisation).

        فصار بين أي كلمتين خطوة واحدة، وصارت المواضع كلها تُحسب بالتوازي، وهذا ما تعجز عنه الشبكة التكرارية. والثمن أن النص الذي طوله $n$ يحتاج إلى $n^2$ من الدرجات.

  - id: bert
    kind: heading
    text: {en: BERT, ar: نموذج BERT}
  - id: pretraining
    kind: prose
    text:
      en: |
        **BERT** (Bidirectional Encoder Representations from Transformers; Devlin et al. 2019) is a stack of these layers. Its base model has 12 layers, 12 heads, 768 dimensions and 110 million parameters. It reads **word pieces**, so a rare word is split into known parts. The marker `[CLS]` opens the input, and `[SEP]` closes each text.

        Every word sees both earlier and later words, so predicting the next word would be copying. BERT is **pretrained** as a **masked language model** instead: 15% of the tokens are chosen, most of those are replaced by `[MASK]`, and it must restore them. A second task asks whether one sentence really follows another. Neither needs labels. Then we **fine-tune**: add a small output layer, and train the whole model a little more on our own labelled task.
      ar: |
        **BERT** (Bidirectional Encoder Representations from Transformers)، الذي قدّمه Devlin وزملاؤه (2019)، طبقات من هذا النوع بعضها فوق بعض. في نموذجه الأساسي 12 طبقة و12 رأسًا و768 بُعدًا و110 ملايين معامل. وهو يقرأ **قطع الكلمات** (word pieces)، فتُقسم الكلمة النادرة أجزاءً معروفة. ويبدأ المدخل بالوسم `[CLS]`، وينتهي كل نص فيه بالوسم `[SEP]`.

        كل كلمة فيه ترى السابق واللاحق، فلو طلبنا منه الكلمة التالية لنقلها نقلًا. ولذلك يكون **تدريبه المسبق** (pretraining) على أنه **نموذج لغوي مقنَّع** (masked language model): نختار 15% من الوحدات النصية، ونضع مكان معظمها `[MASK]`، وعليه أن يستعيدها. وله مهمة ثانية، هي أن يحكم هل تلي جملةٌ جملةً حقًا. ولا تحتاج المهمتان إلى بيانات موسومة. ثم يأتي **الضبط الدقيق** (fine-tuning): نضيف طبقة إخراج صغيرة، وندرّب النموذج كله قليلًا على مهمتنا الموسومة.
  - id: masking
    kind: prose
    text:
      en: |
        Why replace only *most* of the chosen tokens? `[MASK]` never appears in a real task, and a model that worked hard only at masks would give poor vectors everywhere else. So 80% of the chosen tokens become `[MASK]`, 10% become a random token, and 10% stay as they are. BERT cannot tell which words it will be asked about, and has to read them all in context. The loss counts the chosen positions only.
      ar: |
        ولماذا نقنّع **معظم** الوحدات المختارة لا كلها؟ لأن `[MASK]` لا يظهر في أي مهمة حقيقية، والنموذج الذي لا يجتهد إلا عند القناع تضعف متجهاته في سائر المواضع. ولذلك نضع `[MASK]` مكان 80% من المختارة، ووحدة عشوائية مكان 10%، ونترك 10% على حالها. فلا يدري BERT عن أي كلمة سيُسأل، ويضطر إلى فهم كل كلمة في سياقها. ولا تُحسب الخسارة إلا في المواضع المختارة.
  - id: output-layers
    kind: table
    table:
      en: |
        | Task | Input | The new layer reads |
        | --- | --- | --- |
        | Sentiment | one text | the vector of `[CLS]` |
        | Are these paraphrases? | two texts, with `[SEP]` between | the vector of `[CLS]` |
        | Named entities | one text | each token's vector, to tag it |
        | Find the answer in a passage | the question, then the passage | each token's vector, to score it as a start or an end |
      ar: |
        | المهمة | المدخل | ماذا تقرأ الطبقة الجديدة؟ |
        | --- | --- | --- |
        | تحليل المشاعر | نص واحد | متجه `[CLS]` |
        | هل الجملتان بمعنى واحد؟ | نصان بينهما `[SEP]` | متجه `[CLS]` |
        | الكيانات المسمّاة | نص واحد | متجه كل وحدة، لتختار وسمها |
        | استخراج الجواب من فقرة | السؤال ثم الفقرة | متجه كل وحدة، لتقدّر هل يبدأ الجواب عندها أو ينتهي |
    text:
      en: The recipe is nearly the same for every task. For one decision about the whole input, read `[CLS]`, which has attended to every token. For a decision about each word, read that word's own vector. Only this last layer starts from random weights, which is why a few thousand examples can be enough.
      ar: لا يكاد الضبط الدقيق يختلف من مهمة إلى أخرى. إن أردت حكمًا واحدًا على المدخل كله فاقرأ متجه `[CLS]`، فقد انتبه إلى الوحدات كلها. وإن أردت حكمًا لكل كلمة فاقرأ متجهها هي. وهذه الطبقة الأخيرة وحدها تبدأ بأوزان عشوائية، ولذلك قد تكفي بضعة آلاف من الأمثلة.
  - id: notation
    kind: notation
    text:
      en: BERT is an *encoder*. GPT is a *decoder*, whose **causal** attention hides later words so that it can predict them; “Hide later words” in the worked example does the same. Here $V$ means the values, and not the vocabulary as in earlier lectures. People run these models with Hugging Face's `transformers`, and use multilingual BERT or AraBERT for Arabic.
      ar: نموذج BERT **مرمِّز**. أما GPT **فمفكِّك**، انتباهه **سببي** (causal) يحجب الكلمات اللاحقة ليتنبأ بها، وهذا ما يفعله خيار «احجب الكلمات اللاحقة» في المثال المحلول. والرمز $V$ هنا للقيم، لا للمفردات كما في المحاضرات السابقة. وتُشغَّل هذه النماذج عادةً بمكتبة `transformers` من Hugging Face، ويُستعمل للعربية BERT متعدد اللغات أو AraBERT.
  - id: layers
    kind: demo
    demo: contextual
    presets:
      - label: {en: Two banks, ar: معنيان لكلمة bank}
        inputs: {model: minilm-model}
      - label: {en: Two springs, ar: معنيان لكلمة spring}
        inputs: {model: minilm-model, word: spring, sentences: "Flowers bloom in the spring.\nLast spring was warm and sunny.\nA metal spring in the clock broke."}
      - label: {en: A miss, ar: مثال يخفق}
        inputs: {model: minilm-model, sentences: "She sat on the bank of the river.\nWe fished from the muddy bank.\nShe put her money in the bank."}
    text:
      en: |
        This is a real model, all-MiniLM-L6-v2, built like BERT but with six layers. It reads **English only**.

        At layer 0 the three *bank*s are almost the same vector, differing only by position. By the last layer, the other river bank has a cosine of 0.90 with the first, and the bank that lends has 0.79. *Spring* splits more widely. The senses drift apart without becoming unrelated, and in “A miss” they do not separate at all. Move through the attention map's layers and heads too. Much of the weight often rests on `[CLS]` and `[SEP]`, so do not take a large weight as an explanation of the model's answer.
      ar: |
        هذا نموذج حقيقي اسمه all-MiniLM-L6-v2، بنيته بنية BERT في ست طبقات، وهو يقرأ **الإنجليزية فقط**. وكلمة *bank* تعني الضفة وتعني المصرف.

        في الطبقة 0 تكاد متجهاتها الثلاثة تتطابق، فلا يفرّق بينها إلا الموضع. وفي الطبقة الأخيرة يبلغ جيب التمام بين الضفتين 0.90، وبين الضفة والمصرف 0.79. والفرق أوسع في *spring*، وهي الربيع والنابض. فالمعنيان يتباعدان دون أن تنقطع الصلة بينهما، وفي «مثال يخفق» لا ينفصلان أصلًا. وتنقّل أيضًا بين طبقات خريطة الانتباه ورؤوسها. كثيرًا ما يذهب قدر كبير من الوزن إلى `[CLS]` و`[SEP]`، فلا تعدّ الوزن الكبير تفسيرًا لجواب النموذج.

  - id: case-study
    kind: heading
    text: {en: "Case study: is this a good answer?", ar: "دراسة حالة: هل هذا جواب جيد؟"}
  - id: quest
    kind: prose
    text:
      en: |
        Kaggle's **Google QUEST** task gave several thousand question–answer pairs, mostly from Stack Exchange. From a question's **title**, its **body** and an **answer**, a system had to predict 30 human ratings between 0 and 1, such as whether the question is well written and whether the answer is helpful. The score was Spearman's rank correlation, averaged over the 30.

        That is too little data to learn English from, so we fine-tune. Helpfulness depends on the question, so we read the three texts together, as `[CLS] title body [SEP] answer [SEP]`, trimmed to fit BERT's 512 tokens. The final `[CLS]` vector feeds 30 outputs. Each gets its own **sigmoid**, not a shared softmax, because an answer can be both relevant and helpful.
      ar: |
        قدّمت مسابقة **Google QUEST** على Kaggle بضعة آلاف من أزواج الأسئلة والأجوبة، معظمها من Stack Exchange. يُعطى النظام **عنوان** السؤال و**نصّه** و**جوابًا** عنه، وعليه أن يتنبأ بثلاثين تقديرًا بشريًا بين 0 و1، منها جودة صياغة السؤال وفائدة الجواب. والمقياس معامل Spearman لارتباط الرتب، بمتوسطه على الثلاثين.

        هذه بيانات أقل من أن تُتعلَّم منها الإنجليزية، فنلجأ إلى الضبط الدقيق. وفائدة الجواب تتوقف على السؤال، فنقرأ النصوص الثلاثة معًا هكذا: `[CLS] title body [SEP] answer [SEP]`، بعد اختصارها إلى حدّ BERT، وهو 512 وحدة نصية. ثم يغذّي متجه `[CLS]` الأخير 30 مخرَجًا، لكل منها **دالة سينية** (sigmoid) مستقلة، لا softmax مشتركة، لأن الجواب قد يكون في صلب الموضوع ومفيدًا في آن واحد.
  - id: together
    kind: table
    table:
      en: |
        | | Cross-encoder | Bi-encoder |
        | --- | --- | --- |
        | Question and answer are read | together | apart |
        | Attention between them | in every layer | none |
        | The score is | an output layer's | the cosine of two vectors |
        | A new question, 1,000 stored answers | 1,000 runs | one run |
      ar: |
        | | المرمِّز المشترك (cross-encoder) | المرمِّز المنفصل (bi-encoder) |
        | --- | --- | --- |
        | يُقرأ السؤال والجواب | معًا | منفصلين |
        | الانتباه بينهما | في كل طبقة | لا يوجد |
        | الدرجة | من طبقة إخراج | جيب التمام بين متجهين |
        | سؤال جديد وألف جواب مخزَّن | ألف تشغيل | تشغيل واحد |
    text:
      en: The design above is a **cross-encoder**, which is usually the more accurate. A **bi-encoder** can encode its answers in advance, so it is the one to search with. Systems often use the second to make a shortlist, and the first to rank it.
      ar: التصميم السابق **مرمِّز مشترك**، وهو الأدق في العادة. أما **المرمِّز المنفصل** فيستطيع ترميز الأجوبة سلفًا، فهو الصالح للبحث. وكثيرًا ما تستعمل الأنظمة الثاني لإعداد قائمة قصيرة، والأول لترتيبها.
  - id: ranking
    kind: demo
    demo: contextual
    inputs: {explore: answers}
    presets:
      - label: {en: The battery, ar: البطارية}
        inputs: {model: minilm-model, explore: answers}
      - label: {en: Relevant but false, ar: في الموضوع لكنه خطأ}
        inputs: {model: minilm-model, explore: answers, question: "What is the capital of Australia?", answers: "The capital of Australia is Sydney.\nThe capital of Australia is Canberra.\nBoil the rice for ten minutes."}
    text:
      en: MiniLM is a bi-encoder, and was not fine-tuned on QUEST. [Static vectors]{.amber} prefer the line about a holiday, which repeats the question's words. [Contextual ones]{.teal} put the real advice first, though it shares no word with the question. Now try “Relevant but false”, where Sydney beats Canberra. Similarity measures relevance, and not truth.
      ar: نموذج MiniLM مرمِّز منفصل، ولم يُضبط على بيانات QUEST. تفضّل [المتجهات الثابتة]{.amber} سطر العطلة لأنه يكرر ألفاظ السؤال. أما [السياقية]{.teal} فتقدّم النصيحة الحقيقية، وليس فيها كلمة من كلماته. ثم جرّب «في الموضوع لكنه خطأ» ترَ سيدني تسبق كانبرا. فالتشابه يقيس الصلة بالموضوع، ولا يقيس صحة الجواب.

  - id: key-terms
    kind: terms
    cards:
      - id: static-embedding
        front: {en: static embedding, ar: التضمين الثابت}
        back:
          en: One vector for a word, the same in every sentence, as in word2vec, GloVe and fastText.
          ar: متجه واحد للكلمة في أي جملة جاءت، كما في word2vec وGloVe وfastText.
      - id: contextual-embedding
        front: {en: contextual embedding, ar: التضمين السياقي}
        back:
          en: A vector for one occurrence of a word, computed from its sentence, so that different senses get different vectors.
          ar: متجه لورود واحد للكلمة، يُحسب من جملتها، فتختلف متجهاتها باختلاف معانيها.
      - id: self-attention
        front: {en: self-attention, ar: الانتباه الذاتي}
        back:
          en: "Attention within one sequence: each token's query is scored against the tokens' keys, and the resulting weights mix their values."
          ar: انتباه داخل المتتالية الواحدة، يُقارَن فيه استعلام كل وحدة بمفاتيح الوحدات، ثم تُمزج قيمها بالأوزان الناتجة.
      - id: transformer
        front: {en: transformer, ar: المحوِّل}
        back:
          en: A network of layers that each combine self-attention with a small feed-forward network. It has no recurrence, so it can read all positions in parallel.
          ar: شبكة في كل طبقة منها انتباه ذاتي وشبكة أمامية صغيرة. ولا تكرار فيها، فتقرأ المواضع كلها بالتوازي.
      - id: position-embedding
        front: {en: position embedding, ar: تضمين الموضع}
        back:
          en: A vector for a token's position that is added to its word vector, because attention alone ignores order.
          ar: متجه يمثّل موضع الوحدة ويُجمع إلى متجهها، لأن الانتباه وحده لا يبالي بالترتيب.
      - id: bert
        front: {en: BERT, ar: BERT}
        back:
          en: A transformer encoder that sees both earlier and later words. It is pretrained as a masked language model and then fine-tuned for a task.
          ar: مرمِّز من نوع المحوِّل يرى السابق واللاحق من الكلمات. يُدرَّب مسبقًا نموذجًا لغويًا مقنَّعًا، ثم يُضبط ضبطًا دقيقًا لمهمة بعينها.
      - id: masked-language-model
        front: {en: masked language model, ar: نموذج لغوي مقنَّع}
        back:
          en: A model trained to recover hidden tokens from the words on both sides of them.
          ar: نموذج يُدرَّب على استعادة وحدات محجوبة من النص، مستدلًا بما قبلها وما بعدها.
      - id: pretraining
        front: {en: pretraining, ar: التدريب المسبق}
        back:
          en: A first stage of training on a large amount of text, usually unlabelled, before a model meets its real task.
          ar: مرحلة أولى من التدريب على نصوص كثيرة، غير موسومة في العادة، قبل أن يلقى النموذج مهمته المقصودة.
      - id: fine-tuning
        front: {en: fine-tuning, ar: الضبط الدقيق}
        back:
          en: Continuing to train a pretrained model's weights on the labelled data of one task.
          ar: مواصلة تدريب أوزان نموذج مدرَّب مسبقًا على البيانات الموسومة لمهمة بعينها.
  - id: exam
    kind: exam
    text:
      en: A contextual embedding gives each occurrence of a word its own vector, computed by self-attention as a weighted sum of values, with weights from the softmax of scaled query–key dot products. BERT is a bidirectional transformer encoder, pretrained by masked language modelling and then fine-tuned on a labelled task.
      ar: "ابدأ بالفرق: متجه لكل ورود (occurrence). ثم الآلية بأسمائها الثلاثة: الاستعلام والمفتاح يعطيان الأوزان، والقيم هي التي تُجمع. ثم صف BERT بثلاث عبارات: مرمِّز ثنائي الاتجاه، وتدريب مسبق بالكلمات المقنَّعة، وضبط دقيق على المهمة."
  - id: recap
    kind: recap
    cards:
      - id: occurrence
        front: {en: "Static or contextual: what is the test?", ar: كيف تميّز الثابت من السياقي؟}
        back: {en: Change the sentence. Only a contextual vector changes., ar: أغيّر الجملة، فلا يتغير إلا المتجه السياقي.}
      - id: formula
        front: {en: "What is the formula of self-attention?", ar: ما صيغة الانتباه الذاتي؟}
        back: {en: '$\operatorname{softmax}(QK^\top / \sqrt{d_k})\,V$', ar: '$\operatorname{softmax}(QK^\top / \sqrt{d_k})\,V$'}
      - id: order
        front: {en: "How does a transformer know the word order?", ar: كيف يعرف المحوِّل ترتيب الكلمات؟}
        back: {en: From the position embeddings added to its input., ar: من تضمينات المواضع التي تُجمع إلى مدخله.}
      - id: bert
        front: {en: "What are BERT's two stages?", ar: ما مرحلتا تدريب BERT؟}
        back: {en: "Pretraining on masked words and sentence pairs, then fine-tuning on labels.", ar: تدريب مسبق على الكلمات المقنَّعة وأزواج الجمل، ثم ضبط دقيق على بيانات موسومة.}
      - id: quest
        front: {en: "Why read the title, body and answer together?", ar: لماذا نقرأ العنوان والنص والجواب معًا؟}
        back: {en: So that the answer's words can attend to the question's., ar: لتنتبه كلمات الجواب إلى كلمات السؤال.}

sources:
  - "Google Research, [BERT](https://github.com/google-research/bert): the authors' description of the model, its sizes and its pretraining"
  - "TensorFlow Text, [MaskValuesChooser](https://www.tensorflow.org/text/api_docs/python/text/MaskValuesChooser), which follows the masking procedure of Devlin et al."
  - "Peters et al. (2018), [Deep contextualized word representations](https://arxiv.org/abs/1802.05365), abstract and the start of the introduction, for ELMo"
  - "Vaswani et al. (2017), [Attention Is All You Need](https://arxiv.org/abs/1706.03762), abstract, for the transformer"
  - "Antoun, Baly and Hajj (2020), [AraBERT](https://github.com/aub-mind/arabert): the authors' description of the model"
  - "Zhang, Lipton, Li and Smola, Dive into Deep Learning: [Attention Scoring Functions](https://d2l.ai/chapter_attention-mechanisms-and-transformers/attention-scoring-functions.html)"
  - "The [model card](https://huggingface.co/sentence-transformers/all-MiniLM-L6-v2) of all-MiniLM-L6-v2"
  - "Kaggle, [the winners' interview](https://medium.com/kaggle-blog/the-3-ingredients-to-our-success-winners-dish-on-their-solution-to-googles-quest-q-a-labeling-c1a63014b88) for Google QUEST Q&A Labeling, and [one entrant's description of the task](https://github.com/Anntey/kaggle-question-labeling)"

questions:
  - id: ctx-which-is-contextual
    kind: single
    prompt: {en: "Which model gives *bank* different vectors in *river bank* and *bank loan*?", ar: "أي نموذج يعطي كلمة «عين» في «عين الماء» متجهًا غير متجهها في «عين الطفل»؟"}
    teaches: static-trap
    answers:
      - {id: right, text: {en: "BERT, which runs its layers over the whole input", ar: نموذج BERT، لأنه يشغّل طبقاته على المدخل كله}, weight: 1}
      - id: cbow
        text: {en: "CBOW, which learns from context words", ar: نموذج CBOW، لأنه يتعلم من كلمات السياق}
        misconception: trained-on-context-is-contextual
        feedback: {en: It uses context only to train a table. Afterwards each word has one row., ar: يستعمل السياق لتدريب جدول فحسب، ثم لا يكون للكلمة إلا صف واحد.}
      - id: fasttext
        text: {en: "fastText, which builds vectors from pieces", ar: نموذج fastText، لأنه يبني المتجه من أجزاء}
        misconception: subwords-are-context
        feedback: {en: "The pieces come from the word's spelling, which is the same in both phrases.", ar: الأجزاء من حروف الكلمة، وهي واحدة في العبارتين.}
      - id: glove
        text: {en: "GloVe, which counts over the whole corpus", ar: نموذج GloVe، لأنه يعدّ في المدوّنة كلها}
        misconception: global-is-contextual
        feedback: {en: Those counts pool all of a word's senses into one vector., ar: هذا العدّ يجمع معاني الكلمة كلها في متجه واحد.}
    explanation: {en: Only a model that reads the sentence at the time of use can tell two occurrences apart., ar: لا يميّز بين ورودين إلا نموذج يقرأ الجملة وقت الاستعمال.}

  - id: ctx-scaled-weight
    kind: numeric
    prompt:
      en: A query is $(1, 1, 1, 1)$. There are two keys, $(2, 0, 2, 0)$ and $(1, -1, 1, -1)$. In scaled dot-product attention, what weight does the first key get? Give two decimals.
      ar: الاستعلام $(1, 1, 1, 1)$، وهناك مفتاحان، الأول $(2, 0, 2, 0)$ والثاني $(1, -1, 1, -1)$. ما وزن المفتاح الأول بصيغة الانتباه الذاتي (scaled dot-product attention)؟ أجب بمنزلتين عشريتين.
    teaches: worked
    answers:
      - {id: right, value: 0.88, tolerance: 0.006, weight: 1}
      - id: unscaled
        value: 0.98
        tolerance: 0.006
        misconception: forgets-scaling
        teaches: formula
        feedback: {en: 'You left out the division by $\sqrt{d_k}$.', ar: 'نسيتَ القسمة على $\sqrt{d_k}$.'}
      - id: no-root
        value: 0.73
        tolerance: 0.006
        misconception: divides-by-dimension
        teaches: formula
        feedback: {en: "You divided by 4. Divide by its root.", ar: قسمتَ على 4، والقسمة على جذرها.}
      - id: score
        value: 2
        tolerance: 0.006
        misconception: skips-softmax
        feedback: {en: "That is the scaled score. Softmax turns it into a weight.", ar: هذه هي الدرجة بعد القسمة، وبقي أن تحوّلها softmax إلى وزن.}
    explanation:
      en: The dot products are 4 and 0. Divided by $\sqrt{4}$ they are 2 and 0, and $e^2 / (e^2 + 1) = 0.88$.
      ar: الضربان النقطيان 4 و0، وبعد القسمة على $\sqrt{4}$ يصيران 2 و0، فالوزن $e^2 / (e^2 + 1) = 0.88$.

  - id: ctx-roles
    kind: matching
    prompt: {en: Match each vector with its job., ar: صِل كل متجه بعمله.}
    teaches: roles
    answers:
      - id: query
        text: {en: Query, ar: الاستعلام}
        match: {en: Says what this word is looking for, ar: يبيّن ما تبحث عنه الكلمة}
        misconception: swaps-query-and-key
        feedback: {en: The query belongs to the word whose new vector we are computing., ar: الاستعلام للكلمة التي نحسب متجهها الجديد.}
      - id: key
        text: {en: Key, ar: المفتاح}
        match: {en: Is matched when words look for this one, ar: تُجرى عليه المقارنة حين يُبحث عن الكلمة}
        misconception: swaps-key-and-value
        feedback: {en: "Keys help to set the weights, and are not themselves summed.", ar: المفاتيح تشارك في تحديد الأوزان، ولا تدخل هي في المجموع.}
      - id: value
        text: {en: Value, ar: القيمة}
        match: {en: Goes into the weighted sum, ar: يدخل في المجموع الموزون}
        misconception: value-is-the-weight
        feedback: {en: A value is the content that is passed on. It plays no part in the score., ar: القيمة هي المحتوى المنقول، ولا دخل لها في الدرجة.}
      - id: position
        text: {en: Position embedding, ar: تضمين الموضع}
        match: {en: Makes word order matter, ar: يجعل لترتيب الكلمات أثرًا}
        misconception: attention-knows-order
        teaches: block
        feedback: {en: Attention alone treats the sentence as a bag of vectors., ar: الانتباه وحده يعامل الجملة كيسًا من المتجهات.}
    explanation: {en: "Queries and keys decide how much, values are what is mixed, and positions supply the order.", ar: الاستعلامات والمفاتيح تحدد المقدار، والقيم هي ما يُمزج، والمواضع تأتي بالترتيب.}

  - id: ctx-order
    kind: true-false
    prompt: {en: "With no position embeddings and no mask, self-attention gives *dog* the same vector in *dog bites man* and in *man bites dog*.", ar: "دون تضمينات المواضع ودون حجب، يعطي الانتباه الذاتي كلمة «موسى» المتجه نفسه في «زار موسى عيسى» وفي «زار عيسى موسى»."}
    teaches: block
    answers:
      - {id: "true", weight: 1}
      - id: "false"
        misconception: attention-knows-order
        feedback: {en: "The query is the same, and so is the set of keys and values. A sum does not depend on its order.", ar: الاستعلام واحد، ومجموعة المفاتيح والقيم واحدة، والمجموع لا يتغير بتغيّر الترتيب.}
    explanation: {en: That is why a transformer adds position embeddings to its input., ar: ولهذا يجمع المحوِّل تضمينات المواضع إلى مدخله.}

  - id: ctx-cost
    kind: numeric
    prompt: {en: "An input grows from 100 tokens to 300. How many times as many scores does one attention head compute? Give a whole number.", ar: طال المدخل من 100 وحدة نصية إلى 300. كم مِثلًا يصير عدد الدرجات التي يحسبها رأس انتباه واحد؟ أجب بعدد صحيح.}
    teaches: block
    answers:
      - {id: right, value: 9, tolerance: 0, weight: 1}
      - id: linear
        value: 3
        tolerance: 0
        misconception: attention-is-linear
        feedback: {en: "There are three times as many queries, and each meets three times as many keys.", ar: صارت الاستعلامات ثلاثة أمثالها، وكل منها يقابل ثلاثة أمثال المفاتيح.}
      - id: constant
        value: 1
        tolerance: 0
        misconception: attention-weights-are-parameters
        feedback: {en: "The matrices stay the same size, but the scores are computed for each pair of tokens.", ar: حجم المصفوفات لا يتغير، لكن الدرجات تُحسب لكل زوج من الوحدات.}
    explanation: {en: "$300^2 / 100^2 = 9$: the cost is quadratic in the length.", ar: "الكلفة تربيعية في الطول: $300^2 / 100^2 = 9$."}

  - id: ctx-why-mask
    kind: single
    prompt: {en: "Why is BERT pretrained on masked words, and not on the next word?", ar: لماذا يُدرَّب BERT مسبقًا على الكلمات المقنَّعة، لا على الكلمة التالية؟}
    teaches: pretraining
    answers:
      - {id: right, text: {en: Its attention can already see the next word., ar: لأن انتباهه يرى الكلمة التالية أصلًا.}, weight: 1}
      - id: labels
        text: {en: Predicting the next word needs labelled data., ar: لأن التنبؤ بالكلمة التالية يحتاج إلى بيانات موسومة.}
        misconception: language-modelling-needs-labels
        feedback: {en: In both tasks the text supplies its own answers., ar: النص في المهمتين يحمل أجوبته معه.}
      - id: speed
        text: {en: Masking shortens the input and saves time., ar: لأن التقنيع يقصّر المدخل ويوفّر الوقت.}
        misconception: masking-for-speed
        feedback: {en: "A mask takes the token's place, so the length is unchanged.", ar: القناع يحل محل الوحدة، فيبقى الطول كما هو.}
      - id: cannot
        text: {en: Predicting the next word needs recurrence., ar: لأن التنبؤ بالكلمة التالية يحتاج إلى شبكة تكرارية.}
        misconception: all-transformers-are-bidirectional
        teaches: notation
        feedback: {en: "GPT does it with attention alone, by hiding later words.", ar: يتنبأ بها GPT بالانتباه وحده، إذ يحجب الكلمات اللاحقة.}
    explanation: {en: Hiding the target lets the model use both sides of it without copying., ar: حجب الكلمة المطلوبة يتيح للنموذج أن يستفيد مما قبلها وما بعدها دون أن ينقلها.}

  - id: ctx-tagging-layer
    kind: single
    prompt: {en: "You fine-tune BERT to tag named entities. What does the new output layer read?", ar: تريد أن تضبط BERT ضبطًا دقيقًا لوسم الكيانات المسمّاة. ماذا تقرأ طبقة الإخراج الجديدة؟}
    teaches: output-layers
    answers:
      - {id: right, text: {en: "Each token's vector, after the last layer", ar: متجه كل وحدة بعد الطبقة الأخيرة}, weight: 1}
      - id: cls
        text: {en: "The vector of `[CLS]`, after the last layer", ar: "متجه الوحدة `[CLS]` بعد الطبقة الأخيرة"}
        misconception: reads-the-wrong-vector
        feedback: {en: "That gives one decision for the whole input. Tagging needs one for each token.", ar: هذا يعطي حكمًا واحدًا للمدخل كله، والوسم يحتاج إلى حكم لكل وحدة نصية.}
      - id: input
        text: {en: "Each token's vector, before the first layer", ar: متجه كل وحدة قبل الطبقة الأولى}
        misconception: input-vectors-are-contextual
        teaches: block
        feedback: {en: "Those have not seen the other words, so they cannot tell *Jordan* the country from *Jordan* the person.", ar: هذه لم ترَ سائر الكلمات بعد، فلا تفرّق بين «أمل» اسمًا لفتاة و«أمل» بمعنى الرجاء.}
      - id: cls-input
        text: {en: "The vector of `[CLS]`, before the first layer", ar: "متجه الوحدة `[CLS]` قبل الطبقة الأولى"}
        misconception: input-vectors-are-contextual
        teaches: block
        feedback: {en: "That vector is the same for every input, since it has attended to nothing yet.", ar: هذا المتجه واحد في كل المدخلات، لأنه لم ينتبه إلى شيء بعد.}
    explanation: {en: "Each token needs its own tag, and the tag depends on context, which only the layers supply.", ar: لكل وحدة نصية وسمها، والوسم يتوقف على السياق، والسياق لا تأتي به إلا الطبقات.}

  - id: ctx-quest-design
    kind: multiple
    prompt: {en: "You must predict QUEST's 30 ratings from a few thousand examples. Which choices are sound?", ar: عليك أن تتنبأ بتقديرات QUEST الثلاثين من بضعة آلاف مثال. أي هذه الاختيارات سليم؟}
    teaches: quest
    answers:
      - {id: pretrained, text: {en: Start from a pretrained model and fine-tune it, ar: البدء من نموذج مدرَّب مسبقًا وضبطه}, weight: 1}
      - {id: joint, text: {en: Put the question and answer in one input, ar: وضع السؤال والجواب في مدخل واحد}, weight: 1}
      - id: softmax
        text: {en: Apply one softmax across the 30 outputs, ar: تطبيق softmax واحدة على المخرجات الثلاثين}
        misconception: softmax-for-independent-labels
        feedback: {en: "Softmax would make the ratings add up to 1, yet many can be high at once.", ar: تجعل softmax مجموع التقديرات 1، مع أن كثيرًا منها قد يرتفع معًا.}
      - id: layer-zero
        text: {en: "Read the ratings from `[CLS]` before the first layer", ar: "قراءة التقديرات من متجه `[CLS]` قبل الطبقة الأولى"}
        misconception: input-vectors-are-contextual
        teaches: output-layers
        feedback: {en: "There it has read nothing, so every example would get the same ratings.", ar: لم يقرأ هذا المتجه شيئًا بعد، فتأخذ الأمثلة كلها التقديرات نفسها.}
    explanation: {en: "Pretraining makes up for the small data, one input lets attention compare the texts, and each rating gets its own sigmoid.", ar: التدريب المسبق يعوّض قلة البيانات، والمدخل الواحد يتيح للانتباه مقارنة النصين، ولكل تقدير دالة سينية مستقلة.}

  - id: ctx-compare-rnn
    kind: written
    prompt: {en: Compare self-attention with an RNN as a way to give a word its context., ar: قارن بين الانتباه الذاتي والشبكة التكرارية في تزويد الكلمة بسياقها. حاول أن تكتب بالإنجليزية.}
    teaches: block
    answers:
      - {id: path, text: {en: Attention links any two words in one step; an RNN passes through every word between., ar: يصل الانتباه أي كلمتين في خطوة، وتمر التكرارية بكل ما بينهما.}}
      - {id: parallel, text: {en: Attention computes all positions in parallel; an RNN goes one by one., ar: يحسب الانتباه المواضع بالتوازي، وتحسبها التكرارية تباعًا.}}
      - {id: order, text: {en: Attention needs position embeddings; an RNN has order built in., ar: يحتاج الانتباه إلى تضمينات المواضع، والترتيب من بنية التكرارية.}}
      - {id: cost, text: {en: Attention's cost is quadratic in the length; an RNN's is linear., ar: كلفة الانتباه تربيعية في الطول، وكلفة التكرارية خطية.}}
    explanation:
      en: Self-attention connects any two words directly, so distant context is easier to learn, and it computes all positions in parallel. An RNN carries context through every step between, one at a time. In return, an RNN knows the order without position embeddings, and its cost is linear in the length, not quadratic.
      ar: يصل الانتباه الذاتي أي كلمتين مباشرة، فيسهل تعلّم السياق البعيد، ويحسب المواضع كلها بالتوازي (in parallel). أما التكرارية فتنقل السياق عبر كل ما بينهما خطوةً خطوة. وفي المقابل تعرف الترتيب دون تضمينات المواضع، وكلفتها خطية في الطول، لا تربيعية (quadratic).
