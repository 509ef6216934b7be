businesses:
  finder:
    title: Lanternfish Search API
    operations:
      web_search_v2:
        summary: Performs a search of the public web based on a phrase and returns a ranked list of pages with snippets.
        fields:
          q: "string! | The phrase to search for, such as 'how to repot an orchid'"
          num_results: "integer | The number of pages to return"
          site: "string | Restricts the search to one domain, e.g. 'docs.example.org'"
          exclude_terms: "string[] | Words that must not occur in any result"
          safe_search: "boolean | Whether adult content is filtered out"
      searchNewsArticles:
        summary: Searches recent press coverage of a topic, optionally within a range of dates and the outlets of one country.
        fields:
          topic: "string! | The subject, company or event that the articles are about"
          from_date: "date | The earliest day of publication"
          to_date: "date | The latest day of publication"
          country: "string | The country whose outlets are searched"
          sort: "string relevance, newest, most_shared | The order of the articles"
      search_images:
        summary: Finds existing photographs and pictures on the web that match some keywords and meet a minimum size.
        fields:
          keywords: "string! | What the pictures should show"
          min_width: "integer | The smallest acceptable width in pixels"
          min_height: "integer | The smallest acceptable height in pixels"
          orientation: "string landscape, portrait, square | The shape of the pictures"
          only_free_license: "boolean | If true, only pictures that may be reused without payment are returned"
      kb_IndexService_query_documents:
        summary: Runs a semantic query against a private document index and returns the passages that are most similar to it.
        fields:
          index_name: "string! | The name of the index or collection to query"
          question: "string! | The question or text to match against the documents"
          top_k: "integer | How many passages to return"
          min_score: "number | The similarity, between 0 and 1, below which passages are dropped"
          include_metadata: "boolean | Whether the author and source of each passage are returned"
      control_crawler:
        summary: Sends a command to the crawler of a website in order to start, pause or stop indexing, or to purge what was indexed.
        fields:
          command: "string! start, pause, stop, purge | The instruction for the crawler"
          url: "string! | The root URL of the website"
          max_depth: "integer | How many links deep the crawler goes"
          delay_seconds: "number | The waiting time between two requests"
  lingo:
    title: Polyglossa Localisation Platform
    operations:
      translate_text:
        summary: Translates a piece of text into a target language. The source language is detected automatically unless it is given.
        fields:
          text: "string! | The word, sentence or paragraph to translate"
          target_language: "string! | The language to translate into, as a name or a code such as 'Italian' or 'pt-BR'"
          source_language: "string | The language in which the text is written"
          formality: "string formal, informal | The register of the translation"
      translateDocumentFile:
        summary: Translates a whole document on disk into one or more languages and saves the translated copies.
        fields:
          file_path: "string! | The path of the document, for example '/docs/manual.docx'"
          target_languages: "string[]! | The languages into which the document is translated"
          quality_level: "integer | The level of service, 1 for machine, 2 for proofread, 3 for certified"
          keep_layout: "boolean | Whether the original formatting is preserved"
          output_dir: "string | The folder in which the copies are saved"
      detect_language:
        summary: Identifies the language in which a sample of text is written.
        fields:
          sample: "string! | The text to examine"
          max_candidates: "integer | How many possible languages are listed"
          include_confidence: "boolean | Whether a probability is given for each language"
      glossary_entry_action:
        summary: Adds, updates, deletes or looks up a term in one of the glossaries that keep translations consistent.
        fields:
          action: "string! add, update, delete, lookup | What to do with the entry"
          glossary_id: "string! | The identifier of the glossary, like 'gl-legal-de'"
          term: "string! | The term in the source language"
          rendering: "string | The approved translation of the term"
          is_case_sensitive: "boolean | Whether capital letters matter when the term is matched"
      getTranslationJob:
        summary: Retrieves the progress of a translation job based on its job ID.
        fields:
          job_id: "integer! | The number that was returned when the job was submitted"
          include_cost: "boolean | Whether the charges so far are shown"
      listTranslationJobs:
        summary: Lists the translation jobs of a project, with filters on their state and on who submitted them.
        fields:
          project_key: "string! | The short key or name of the project"
          state: "string queued, running, finished, failed | Only jobs in this state are listed"
          submitted_by: "string | The user name of the person who submitted the jobs"
          offset: "integer | The number of jobs to skip"
          limit: "integer | The largest number of jobs to return"
  studio:
    title: Inkwell Generative Studio
    operations:
      generate_image:
        summary: Generates a new picture from a written prompt, using a diffusion model with the given size and settings.
        fields:
          prompt: "string! | A description of the picture to create, such as 'a red barn under snow'"
          negative_prompt: "string | Things that should not appear in the picture"
          width: "integer | The width of the picture in pixels"
          height: "integer | The height of the picture in pixels"
          style: "string photo, watercolor, anime, pixel_art | The visual style"
          seed: "integer | The random seed, for reproducible output"
          guidance_scale: "number | How strictly the model follows the prompt"
          model_version: "string | The version of the model, e.g. 'v2.1' or '3.0-turbo'"
      writeArticleDraft:
        summary: Writes the first draft of a blog article on a subject, for a given readership and in a given tone.
        fields:
          subject: "string! | What the article is about"
          headline: "string | The title to put above the article"
          word_count: "integer | The approximate length in words"
          tone: "string professional, casual, humorous, persuasive | The voice of the writing"
          audience: "string | The intended readers"
          seo_keywords: "string[] | Phrases that have to be worked into the text"
      rewrite_passage:
        summary: Transforms a passage that the user supplies by shortening it, expanding it, simplifying it or correcting its mistakes.
        fields:
          mode: "string! shorten, expand, simplify, proofread | The transformation to apply"
          content: "string! | The passage to transform"
          variants: "integer | How many alternative versions to produce"
          temperature: "number | The randomness of the output, from 0 to 2"
      summarize_url:
        summary: Fetches the page at a URL and produces a summary of its content.
        fields:
          url: "string! | The address of the page to summarise"
          max_sentences: "integer | The greatest number of sentences in the summary"
          output_format: "string paragraph, bullets, json | How the summary is laid out"
          include_quotes: "boolean | Whether direct quotations from the page are included"
      tts_SpeechApi_synthesize_speech:
        summary: Converts a script into spoken audio with a synthetic voice and returns the sound file.
        fields:
          script: "string! | The words that are to be spoken"
          voice: "string | The name of the voice, such as 'Orla' or 'narrator_2'"
          speed: "number | The speaking rate, where 1.0 is normal"
          sample_rate: "integer | The sampling frequency of the audio in hertz"
          audio_format: "string mp3, wav, ogg | The type of the sound file"
conversations: |
  - | Search the web for [how to descale a steam iron](q). | finder.web_search_v2

  - | Could you find the top [5](num_results) pages for "[rust borrow checker explained](q)" on [forum.codeharbor.example](site)? | finder.web_search_v2

  - | My son is 8 and has a school project due on Friday. Look up [why do cats purr](q) online, and [keep it child-friendly](safe_search=true). | finder.web_search_v2

  - | q='[jaguar top speed](q)' exclude_terms='[car](exclude_terms)','[dealer](exclude_terms)' num_results=[20](num_results) | finder.web_search_v2

  - | websearch [best time to prune apple trees](q) | finder.web_search_v2

  - | I want internet results about [sourdough starter smells of acetone](q), but nothing that mentions [discard](exclude_terms) or [sponsored](exclude_terms). | finder.web_search_v2

  - | Within the domain '[tax.gov.example](site)', run a search with the phrase '[mileage allowance 2026](q)'. | finder.web_search_v2

  - | plz serch in internet [visa photo size requirement](q), [ten](num_results) links, [filter off](safe_search=false) | finder.web_search_v2

  - | What does the web have on "[Who invented the zip fastener?](q)" | finder.web_search_v2

  - | What's the [latest](sort=newest) news on [the dockworkers' strike](topic)? | finder.searchNewsArticles

  - | Find press coverage of "[Norvane Pharmaceuticals](topic)" published between [1 May](from_date) and [15 June](to_date). | finder.searchNewsArticles

  - | I fly to Quito on the 12th and want to be prepared. What are the papers in [Ecuador](country) saying about [fuel protests](topic)? | finder.searchNewsArticles

  - | news topic=[offshore wind auctions](topic) country=[Denmark](country) from_date=[2026-01-01](from_date) sort=[relevance](sort=relevance) | finder.searchNewsArticles

  - | [most viral](sort=most_shared) headlines about [lab grown coffee](topic) since [last monday](from_date) | finder.searchNewsArticles

  - | Could you gather articles from outlets in [South Korea](country) on the subject '[four-day week trial](topic)', up to [yesterday](to_date)? | finder.searchNewsArticles

  - | any [rail fares](topic) stories in the news? | finder.searchNewsArticles

  - | Find me photos of [terraced rice fields at dawn](keywords) that are at least [1920](min_width) pixels wide. | finder.search_images

  - | I'm making 200 flyers for a charity and can't pay for stock. I need existing [upright](orientation=portrait) pictures of "[volunteers planting trees](keywords)" that are [free to reuse](only_free_license=true). | finder.search_images

  - | image search: [art deco doorways](keywords), min size [1200](min_width)x[800](min_height) | finder.search_images

  - | keywords='[snow leopard cub](keywords)', orientation=[square](orientation=square), min_height=[1080](min_height), only_free_license=[false](only_free_license=false) | finder.search_images

  - | are there any [wide](orientation=landscape) pics online of [a lighthouse in fog](keywords) | finder.search_images

  - | Look for [royalty-free](only_free_license=true) images, no less than [600 px](min_height) tall and [900 px](min_width) across, showing [vintage typewriters](keywords). | finder.search_images

  - | Query the [support_articles](index_name) index with "[How do I transfer my licence to a new laptop?](question)" | finder.kb_IndexService_query_documents

  - | In our collection named '[board-minutes-2025](index_name)', find the [3](top_k) passages closest to '[decision on the Leipzig office](question)', [with their sources](include_metadata=true). | finder.kb_IndexService_query_documents

  - | index_name: [contracts_v4](index_name), question: [termination for convenience notice period](question), top_k: [12](top_k), min_score: [0.78](min_score) | finder.kb_IndexService_query_documents

  - | Perpetua uploaded about 900 PDFs to [lab-protocols](index_name) last week. Ask it [how long can thawed serum be kept](question) and drop anything scoring under [0.6](min_score). | finder.kb_IndexService_query_documents

  - | semantic lookup [rotating the signing keys](question) in [eng wiki](index_name), [just the text](include_metadata=false) | finder.kb_IndexService_query_documents

  - | Could you match "[refund after 30 days](question)" against the documents in "[FAQ Archive](index_name)" and return the best [seven](top_k)? | finder.kb_IndexService_query_documents

  - | [Kick off](command=start) a crawl of [https://docs.fernhollow.example](url), [4](max_depth) links deep. | finder.control_crawler

  - | Their admin says we sent 30,000 requests in an hour. [Kill](command=stop) the crawler on [https://shop.pinecrest.example/](url) right now. | finder.control_crawler

  - | [Throw away everything we indexed](command=purge) from '[http://old-intranet.example/wiki](url)'. | finder.control_crawler

  - | crawler command=[start](command=start) url=[https://recipes.example.net](url) delay_seconds=[1.5](delay_seconds) max_depth=[2](max_depth) | finder.control_crawler

  - | can you put the indexing of [www.birdatlas.example](url) [on hold](command=pause) for a bit | finder.control_crawler

  - | Waiting [10 seconds](delay_seconds) between requests, [get going](command=start) on indexing the site whose root is "[https://archive.townlibrary.example](url)". | finder.control_crawler

  - | Translate "[Where is the nearest pharmacy?](text)" into [Greek](target_language). | lingo.translate_text

  - | How do you say [the meeting has been moved to Thursday](text) in [Japanese](target_language), [politely](formality=formal)? | lingo.translate_text

  - | My landlord, Herr Pfaffinger, left a note on door 3. It says '[Bitte das Fahrrad nicht im Flur abstellen.](text)' Can you put that from [German](source_language) into [English](target_language)? | lingo.translate_text

  - | text="[Your cart is empty](text)" source_language=[en](source_language) target_language=[pt-BR](target_language) formality=[informal](formality=informal) | lingo.translate_text

  - | [swahili](target_language) for [good luck with your exams](text) | lingo.translate_text

  - | I need this in [Polish](target_language), [the way you'd say it to a mate](formality=informal): [I'll be there at 7, save me a seat](text) | lingo.translate_text

  - | Could you render the [French](source_language) expression "[avoir le cafard](text)" in [Spanish](target_language)? | lingo.translate_text

  - | please make translate to [Turkish](target_language) the sentence '[Please cancel my order and refund 40 euros.](text)' | lingo.translate_text

  - | What's the word [hedgehog](text) in [Finnish](target_language)? | lingo.translate_text

  - | Translate [/docs/safety_manual.docx](file_path) into [Romanian](target_languages), [Bulgarian](target_languages) and [Ukrainian](target_languages). | lingo.translateDocumentFile

  - | The consulate won't accept my papers unless they're in [Italian](target_languages). Please do a [certified](quality_level) translation of "[~/Scans/birth certificate.pdf](file_path)" and [make it look like the original](keep_layout=true). | lingo.translateDocumentFile

  - | file_path: [locales/en/app.po](file_path); target_languages: [de](target_languages), [fr](target_languages), [zh-TW](target_languages); output_dir: [locales/out](output_dir); quality_level: [1](quality_level) | lingo.translateDocumentFile

  - | quick [machine](quality_level) translation of [menu_autumn.odt](file_path) to [korean](target_languages), [dont care about formatting](keep_layout=false) | lingo.translateDocumentFile

  - | Could you produce a [proofread](quality_level) [Dutch](target_languages) version of the file at '[E:\Pitch\deck_final.pptx](file_path)' and save it in '[E:\Pitch\NL](output_dir)'? | lingo.translateDocumentFile

  - | We have 14 new tenants who read [Somali](target_languages) or [Tigrinya](target_languages). The handbook is [/share/housing/handbook.pdf](file_path); make a copy in each. | lingo.translateDocumentFile

  - | What language is "[Hvar er næsta bensínstöð?](sample)" | lingo.detect_language

  - | A customer wrote to us at 2am with just the words '[terima kasih banyak](sample)'. Which language might it be? Give me your top [3](max_candidates) guesses [with probabilities](include_confidence=true). | lingo.detect_language

  - | detect lang: [egun on, zer moduz zaude](sample) | lingo.detect_language

  - | sample="[Dobar dan, kako ste?](sample)" max_candidates=[5](max_candidates) include_confidence=[false](include_confidence=false) | lingo.detect_language

  - | Can you identify the language of [croeso i'r pentref](sample) and say [how sure you are](include_confidence=true)? | lingo.detect_language

  - | [Put](action=add) the term "[purchase order](term)" in glossary [gl-finance-de](glossary_id), translated as "[Bestellung](rendering)". | lingo.glossary_entry_action

  - | We stopped selling that product in 2024, so [drop](action=delete) [SmartLatch](term) from the [hardware-fr](glossary_id) glossary. | lingo.glossary_entry_action

  - | [What do we have](action=lookup) for '[force majeure](term)' in the glossary with ID [G2207](glossary_id)? | lingo.glossary_entry_action

  - | In [ui_es](glossary_id), [dashboard](term) is currently tablero. [Change it](action=update) to [panel de control](rendering). | lingo.glossary_entry_action

  - | action=[add](action=add), glossary_id=[brand-ja](glossary_id), term='[Cloud Vault](term)', rendering='[クラウド保管庫](rendering)', is_case_sensitive=[true](is_case_sensitive=true) | lingo.glossary_entry_action

  - | [new entry](action=add) for glossary [med-it-02](glossary_id), [side effect](term) should be [effetto collaterale](rendering), [ignore capitals](is_case_sensitive=false) | lingo.glossary_entry_action

  - | How far along is translation job [558120](job_id)? | lingo.getTranslationJob

  - | I sent off a 60-page contract on Tuesday and got back the number [9043](job_id). Is it done, and [what has it cost so far](include_cost=true)? | lingo.getTranslationJob

  - | job_id=[71](job_id) progress, include_cost=[false](include_cost=false) | lingo.getTranslationJob

  - | is my translaton ready, id [304417](job_id) | lingo.getTranslationJob

  - | Could you check on the job with the ID ([26650](job_id)) and [show the charges](include_cost=true)? | lingo.getTranslationJob

  - | List the translation jobs in project [MOBILE](project_key) that [went wrong](state=failed). | lingo.listTranslationJobs

  - | Which jobs has [r.castellanos](submitted_by) submitted to the "[Winter Brochure](project_key)" project? | lingo.listTranslationJobs

  - | jobs project_key=[HELP-CTR](project_key) state=[finished](state=finished) offset=[100](offset) limit=[50](limit) | lingo.listTranslationJobs

  - | I've already seen the first [25](offset), so skip those and show [10](limit) more translation jobs from [webshop](project_key). | lingo.listTranslationJobs

  - | whats [still waiting its turn](state=queued) under '[legal-2027](project_key)' | lingo.listTranslationJobs

  - | Could I see everything [in progress](state=running) from the user '[ottavia](submitted_by)' for the project whose key is [SUBS](project_key)? | lingo.listTranslationJobs

  - | Generate an image of [a fox reading a newspaper on a park bench](prompt). | studio.generate_image

  - | Could you paint "[a sleepy harbour town at dusk, lanterns on the water](prompt)" in [watercolour](style=watercolor), [1024](width) by [768](height)? | studio.generate_image

  - | prompt: '[portrait of an elderly astronaut, soft light](prompt)', negative_prompt: '[helmet, text, extra fingers](negative_prompt)', seed: [90210](seed), guidance_scale: [7.5](guidance_scale), model_version: [v2.1](model_version) | studio.generate_image

  - | I'm building level 3 of my game and need a backdrop. Create [a ruined castle on a floating island](prompt) as [8-bit sprite art](style=pixel_art), [180](height) pixels high and [320](width) wide. | studio.generate_image

  - | draw [two robots sharing an umbrella](prompt) [manga](style=anime) style, no [cars or people](negative_prompt) | studio.generate_image

  - | Using model version [3.0-turbo](model_version) and seed [42](seed), make a [photorealistic](style=photo) picture from the prompt "[Bowl of ramen, overhead shot.](prompt)" | studio.generate_image

  - | i want AI make picture with [dragon sleeping inside teacup](prompt), size [512](width)x[512](height), guidance [11](guidance_scale) | studio.generate_image

  - | Dream up an illustration for me: [a library built inside a giant tree](prompt) | studio.generate_image

  - | Write an [800](word_count)-word blog post about [composting in a small flat](subject). | studio.writeArticleDraft

  - | Could you draft a [funny](tone=humorous) article on [surviving open-plan offices](subject) for [junior developers](audience), titled "[Headphones On, World Off](headline)"? | studio.writeArticleDraft

  - | Our shop turns 10 in April and Gwil wants more traffic. I need a piece on [choosing your first touring bike](subject) that works in '[steel frame](seo_keywords)' and '[pannier rack](seo_keywords)', around [1500](word_count) words. | studio.writeArticleDraft

  - | subject=[zero trust networking](subject), audience=[hospital IT managers](audience), tone=[professional](tone=professional), word_count=[1200](word_count) | studio.writeArticleDraft

  - | blog draft re [why you should learn to swim as an adult](subject), [make it really convince people](tone=persuasive) | studio.writeArticleDraft

  - | Under the headline '[Is Your Boiler Ready?](headline)', write something [chatty](tone=casual) for [first-time homeowners](audience) about '[winter heating checks](subject)'. | studio.writeArticleDraft

  - | Please compose article, theme is [history of the postage stamp](subject), must contain keywords [philately](seo_keywords), [first day cover](seo_keywords), [rare stamps](seo_keywords) | studio.writeArticleDraft

  - | [Trim this down](mode=shorten): "[We are writing to you today in order to let you know that our opening hours are going to be changing.](content)" | studio.rewrite_passage

  - | Can you [fix the typos](mode=proofread) in '[Their going to recieve the pakage on Wendesday](content)'? | studio.rewrite_passage

  - | My readers are about 11 years old. [Put into plain words](mode=simplify) the sentence [Photosynthesis converts radiant energy into chemical potential](content), and give me [3](variants) versions. | studio.rewrite_passage

  - | mode=[expand](mode=expand) content="[Great hotel. Noisy street.](content)" temperature=[0.9](temperature) variants=[2](variants) | studio.rewrite_passage

  - | [flesh out](mode=expand) this line: [the launch slipped because testing took longer](content) | studio.rewrite_passage

  - | "[Me and him has went to the site twice last week.](content)" Would you [check the grammar](mode=proofread) there, at temperature [0](temperature)? | studio.rewrite_passage

  - | The text '[Click the button below to begin the process of setting up your account](content)' is [too long](mode=shorten) for the banner. I'd like [five](variants) alternatives. | studio.rewrite_passage

  - | Summarise [https://journal.example.org/2026/sleep-and-memory](url) in no more than [4](max_sentences) sentences. | studio.summarize_url

  - | tldr [https://blog.quarrylane.example/p/why-we-left-kubernetes](url) | studio.summarize_url

  - | Ingeborg sent me this 5 minutes before the call: [https://council.example/plans?id=8841](url). Give me the gist as [bullet points](output_format=bullets), [with a few direct quotes](include_quotes=true). | studio.summarize_url

  - | url: "[https://wiki.example.net/Tidal_power](url)", output_format: [json](output_format=json), max_sentences: [8](max_sentences), include_quotes: [no](include_quotes=false) | studio.summarize_url

  - | Could you boil the page at '[www.gardenersdiary.example/slugs](url)' down to [one block of prose](output_format=paragraph)? | studio.summarize_url

  - | Read out "[Doors closing. Please stand clear.](script)" in the [Orla](voice) voice. | studio.tts_SpeechApi_synthesize_speech

  - | Our phone system only takes [WAV](audio_format=wav) at [8000 Hz](sample_rate). Could you record the greeting '[Thanks for calling Birchall Vets, we open at 9.](script)'? | studio.tts_SpeechApi_synthesize_speech

  - | tts script="[Chapter one. The flood.](script)" voice=[narrator_2](voice) speed=[0.85](speed) audio_format=[mp3](audio_format=mp3) | studio.tts_SpeechApi_synthesize_speech

  - | have [Magnus](voice) say [dinner is ready, come downstairs](script) at [1.25x](speed) | studio.tts_SpeechApi_synthesize_speech

  - | Turn these words into an [ogg](audio_format=ogg) file sampled at [44100](sample_rate): [level complete, well done](script) | studio.tts_SpeechApi_synthesize_speech

  - | I need a voice-over whose script reads "[Fresh bread, every morning, just around the corner!](script)", spoken by the voice named "[Warm Alto](voice)". | studio.tts_SpeechApi_synthesize_speech

  - | The installer fails on all 3 of my machines. See what people online say about '[error 0x80fe12 missing runtime](q)'. | finder.web_search_v2

  - | [three](num_results) web hits for ([tide pool safety tips](q)) from [coastwatch.example](site) only | finder.web_search_v2

  - | Do an online search for [mercury facts](q), leaving out pages with the word "[planet](exclude_terms)", with [explicit stuff blocked](safe_search=true). | finder.web_search_v2

  - | Has anything been reported in [Nigeria](country) about [the new minimum wage](topic) from [March 3](from_date) to [today](to_date)? | finder.searchNewsArticles

  - | I own 150 shares, so I like to keep up. Show me news articles on '[Kestrelline Airways](topic)', [best matches first](sort=relevance). | finder.searchNewsArticles

  - | need find photo of [traditional mongolian yurt inside](keywords), width minimum [2500](min_width) | finder.search_images

  - | Can you dig up some [horizontal](orientation=landscape) stock shots for the keywords "[team meeting, whiteboard](keywords)"? [Paid ones are fine too](only_free_license=false). | finder.search_images

  - | What does the [onboarding](index_name) index say about [who approves a second monitor](question)? | finder.kb_IndexService_query_documents

  - | Retrieve [20](top_k) chunks with a similarity of at least [.85](min_score) for '[battery swelling complaints](question)' from index [tickets_prod](index_name), and [tell me who wrote each](include_metadata=true). | finder.kb_IndexService_query_documents

  - | We're done with [https://events.example.com/2025](url) for good, so [shut down](command=stop) its crawl. | finder.control_crawler

  - | [clear out](command=purge) the crawled pages of [https://staging.mapleroot.example](url) | finder.control_crawler

  - | From [Vietnamese](source_language) to [English](target_language): [hẹn gặp lại vào tuần sau](text) | lingo.translate_text

  - | I'm writing to my partner's grandmother in Seville, so it must be [respectful](formality=formal). Could you give me "[Thank you for the lovely weekend.](text)" in [Spanish](target_language)? | lingo.translate_text

  - | translate '[Out of stock](text)' -> [sv](target_language) | lingo.translate_text

  - | With [Hindi](target_language) as the target language, what would [keep out of reach of children](text) be? | lingo.translate_text

  - | localise [./subs/episode04.srt](file_path) in "[Thai](target_languages)" and "[Malay](target_languages)", output to [./subs/asia/](output_dir) | lingo.translateDocumentFile

  - | Please get the document [Lease_Flat12.docx](file_path) into [Arabic](target_languages) at quality level [3](quality_level), [tables and headings intact](keep_layout=true). | lingo.translateDocumentFile

  - | The label on this jar reads "[Säilytettävä viileässä](sample)". I don't need it translated, I just want to know which language that is. | lingo.detect_language

  - | which tongue is this, [two](max_candidates) guesses max: [mingalaba, nei kaun la](sample) | lingo.detect_language

  - | Could you [correct](action=update) the entry for "[sign in](term)" in '[gl-app-pt](glossary_id)' so that the approved translation is "[iniciar sessão](rendering)"? | lingo.glossary_entry_action

  - | [check](action=lookup) how glossary [4471](glossary_id) renders [torque wrench](term) | lingo.glossary_entry_action

  - | Any progress on #[812006](job_id), the translation Hamish ordered for the 2 brochures? | lingo.getTranslationJob

  - | Show at most [15](limit) [completed](state=finished) jobs for the [annual report](project_key) project. | lingo.listTranslationJobs

  - | all translation jobs, project [DOCS](project_key), submitter [ci-bot](submitted_by) | lingo.listTranslationJobs

  - | The last 4 attempts came out muddy. Render '[a hummingbird made of stained glass](prompt)' again with seed [771203](seed), and keep "[blur, watermark](negative_prompt)" out of it. | studio.generate_image

  - | txt2img w=[768](width) h=[1344](height) style=[anime](style=anime) prompt=[girl cycling through sunflower fields](prompt) | studio.generate_image

  - | Can you create a picture for my daughter's door that shows [an octopus juggling seven planets](prompt)? Use version [1.5](model_version) of the model. | studio.generate_image

  - | I'd like a post of about [six hundred](word_count) words, aimed at [retired teachers](audience), covering "[volunteering abroad](subject)". | studio.writeArticleDraft

  - | title: [Five Myths About Decaf](headline) / about: [how coffee is decaffeinated](subject) / tone: [light and jokey](tone=humorous) / write the draft | studio.writeArticleDraft

  - | Nobody understands '[The lessee shall indemnify the lessor against all liabilities.](content)' Could you [make it easier to read](mode=simplify)? | studio.rewrite_passage

  - | [make longer](mode=expand) pls, creativity [1.3](temperature): [I am hardworking and like teams](content) | studio.rewrite_passage

  - | What are the main points of [https://news.example.com/a/bridge-closure-explained](url)? [Two](max_sentences) sentences will do. | studio.summarize_url

  - | [list-style](output_format=bullets) recap of ([https://standards.example/spec/v3#intro](url)), [no quotations](include_quotes=false) | studio.summarize_url

  - | My 3 students struggle with fast speech. Make an [MP3](audio_format=mp3) of '[She sells fresh fish on Fridays](script)' at a rate of [0.6](speed). | studio.tts_SpeechApi_synthesize_speech

  - | speak aloud [your parcel is at locker twelve](script) | studio.tts_SpeechApi_synthesize_speech

  - | Would you please find web pages which explain [the difference between baking soda and baking powder](q)? | finder.web_search_v2

  - | recent journalism on [honeybee colony losses](topic), [Canada](country), [freshest on top](sort=newest) | finder.searchNewsArticles

  - | [Take a break from](command=pause) crawling "[https://forum.modelrail.example](url)" while they do their 6 o'clock backup. | finder.control_crawler

  - | Can you search something for me on [manuals.example.com](site)? | finder.web_search_v2
  q | [dishwasher E24 drain fault](q) |

  - | I want to catch up on the news from [Portugal](country). | finder.searchNewsArticles
  topic | Mostly about [housing prices](topic), since [January 10](from_date). |

  - | find some [square](orientation=square) photos online | finder.search_images
  keywords | of '[lemons on a blue plate](keywords)' |

  - | Ask our documents "[What is the on-call allowance?](question)" | finder.kb_IndexService_query_documents
  index_name | the [policies_2026](index_name) one |

  - | [Begin](command=start) crawling our new site. | finder.control_crawler
  url | It's at [https://www.alderandash.example](url), and go [3](max_depth) levels down. |

  - | Translate '[Mind the step](text)' for me. | lingo.translate_text
  target_language | into [Czech](target_language) please |

  - | I need a phrase put into [Hungarian](target_language). | lingo.translate_text
  text | It's "[I am allergic to walnuts.](text)" |

  - | Could you translate the file [/home/teo/cv.odt](file_path)? | lingo.translateDocumentFile
  target_languages | [Norwegian](target_languages) and [Danish](target_languages) |

  - | [remove](action=delete) "[e-mail](term)" from the glossary | lingo.glossary_entry_action
  glossary_id | id is [gl-style-nl](glossary_id) |

  - | Is my translation finished yet? | lingo.getTranslationJob
  job_id | The receipt from the 8th says job [47290](job_id). |

  - | Make me a [watercolor](style=watercolor) picture, [800](width) wide. | studio.generate_image
  prompt | [geese flying over a frozen lake](prompt) |

  - | I need a blog article of [500](word_count) words. | studio.writeArticleDraft
  subject | It should be on [caring for leather boots](subject). |

  - | Rework this for me: "[Our solution leverages synergies across verticals.](content)" | studio.rewrite_passage
  mode | [less jargon, so anyone gets it](mode=simplify) |

  - | can you sum up a web page in [3](max_sentences) sentences | studio.summarize_url
  url | here [https://essays.example.org/on-walking](url) |

  - | Create an audio clip with the voice '[Tomoko](voice)'. | studio.tts_SpeechApi_synthesize_speech
  script | She should say [welcome aboard, please take your seats](script) |

  - | Transcribe the recording at /audio/interview_07.mp3. | request

  - | Generate a 20 second video of waves hitting a pier. | request

  - | Can you clear my search history from last week? | request

  - | Book a Mandarin interpreter to come to our office on Tuesday at 10. | request

  - | check if this essay is plagiarised: ~/uni/essay2.docx | request

  - | Publish the article 'Five Myths About Decaf' on our blog tonight. | request

  - | Compose a cheerful ukulele jingle at 120 bpm. | request

  - | Crop logo.png to 400 by 400 and make the corners round. | request

  - | Cancel translation job 558120, I uploaded the wrong file. | request

  - | make our site rank first for 'emergency plumber' | request

  - | Please clone my own voice from the sample in me_talking.wav. | request

  - | Convert report.docx to a PDF without changing anything. | request

  - | How many API credits do I have left this month? | request
