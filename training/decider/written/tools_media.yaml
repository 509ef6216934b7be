businesses:
  pixelwick:
    title: Pixelwick Image Toolkit
    operations:
      generate_image:
        summary: Generates one or more new pictures from a text prompt, in the requested style and at the requested pixel dimensions.
        fields:
          prompt: "string! | A description of the picture to create, such as 'a red kite over a wheat field at dusk'"
          negative_prompt: "string | Things that must not appear in the picture, for example 'text, watermarks'"
          style: "string photo, watercolor, anime, pixel_art, sketch | The artistic style of the result"
          width: "integer | The width of the picture in pixels"
          height: "integer | The height of the picture in pixels"
          num_images: "integer | How many variations are produced"
          seed: "integer | The random seed, for reproducible results"
      resize_image:
        summary: Scales an existing image file to a new width and height, optionally preserving its proportions and changing its format.
        fields:
          file_path: "string! | The path of the image on disk, such as '/photos/cat.png'"
          width: "integer! | The target width in pixels"
          height: "integer | The target height in pixels"
          keep_aspect_ratio: "boolean | Whether the original proportions are preserved"
          output_format: "string png, jpeg, webp, tiff | The format in which the result is saved"
      apply_adjustment:
        summary: Applies a single visual adjustment to the image found at a URL and returns a link to the edited copy.
        fields:
          image_url: "string! | The web address of the source image"
          type: "string! blur, sharpen, grayscale, brighten, remove_background | The adjustment to perform"
          strength: "integer | The intensity of the effect from 0 to 100"
      addWatermark:
        summary: Stamps a line of text onto an image at the given position, with a configurable font size, colour and opacity.
        fields:
          sourceFile: "string! | The name or path of the image to be stamped"
          text: "string! | The wording of the watermark, such as 'DRAFT' or 'Property of the studio'"
          position: "string top_left, top_right, center, bottom_left, bottom_right | Where the text is placed"
          fontSize: "integer | The size of the lettering in points"
          color: "string | The colour of the text as a name or hex code, such as 'white' or '#FF8800'"
          opacity: "number | How opaque the text is, between 0 and 1"
      asset_api_AssetApi_get_asset_by_id:
        summary: Retrieves one stored picture from the library based on its numeric ID, optionally with its camera metadata.
        fields:
          asset_id: "integer! | The numeric identifier of the asset"
          include_exif: "boolean | Whether the camera metadata is returned as well"
      asset_api_AssetApi_search_assets:
        summary: Searches the picture library by phrase, tags, uploader and orientation, and returns a page of matches.
        fields:
          query: "string! | The words to look for in titles and captions"
          tags: "string[] | Labels that every result must carry, such as 'summer' or 'approved'"
          uploader: "string | The user name of the person who uploaded the picture"
          orientation: "string landscape, portrait, square | The shape of the picture"
          limit: "integer | The maximum number of results"
  wavecask:
    title: Wavecask Audio Server
    operations:
      synthesizeSpeech:
        summary: Converts the supplied text into spoken audio using the selected voice, language and speaking rate.
        fields:
          text: "string! | The words to be spoken aloud"
          voice: "string female, male, child | The kind of voice that reads the text"
          language: "string english, spanish, german, hindi, korean | The language of the speech"
          speed: "number | The speaking rate as a multiple of normal, such as 0.8 or 1.5"
          outputPath: "string | The file to which the audio is written"
      transcribe_recording:
        summary: Turns the speech in an audio recording into text, optionally with timestamps and a known number of speakers.
        fields:
          audio_uri: "string! | The URL or path of the recording"
          num_speakers: "integer | How many different people speak in the recording"
          include_timestamps: "boolean | Whether each line carries the time at which it was said"
          vocabulary: "string[] | Unusual words or names that the recognizer should expect"
          format: "string txt, srt, json | The format of the transcript"
      player_control:
        summary: Sends a playback command to a named network speaker and optionally sets its volume.
        fields:
          device_name: "string! | The name of the speaker, such as 'lobby' or 'Studio B'"
          command: "string! play, pause, next, previous, mute | The command to be sent to the speaker"
          volume: "integer | The loudness from 0 to 100"
      trim_clip:
        summary: Cuts a section out of an audio file between a start and an end offset and can fade it out and normalize its loudness.
        fields:
          input_file: "string! | The audio file to be cut"
          start_sec: "number! | The offset in seconds at which the section begins"
          end_sec: "number! | The offset in seconds at which the section ends"
          fade_out_ms: "integer | The length of the closing fade in milliseconds"
          normalize: "boolean | Whether the loudness is evened out"
      generate_tone:
        summary: Produces a test signal of a given frequency and duration with the chosen waveform and channel layout.
        fields:
          frequency_hz: "number! | The pitch of the tone in hertz"
          duration: "number! | The length of the tone in seconds"
          waveform: "string sine, square, sawtooth, triangle | The shape of the wave"
          sample_rate: "integer | The number of samples per second, such as 44100"
          channel_mode: "integer | The channel layout: 1 for mono, 2 for stereo, 6 for surround"
  framefarm:
    title: Framefarm Render and Video Pipeline
    operations:
      scene_transform_object:
        summary: Moves, rotates or scales a named object in the open 3D scene along the x, y and z axes.
        fields:
          object_name: "string! | The name of the object in the scene tree, such as 'Cube.001' or 'key_light'"
          mode: "string! translate, rotate, scale | The kind of transformation"
          x: "number | The value for the x axis"
          y: "number | The value for the y axis"
          z: "number | The value for the z axis"
          is_relative: "boolean | Whether the values are applied on top of the current ones instead of replacing them"
      submitRenderJob:
        summary: Queues a scene file for rendering over a range of frames, on a given engine version and worker host.
        fields:
          sceneFile: "string! | The path of the scene to render"
          firstFrame: "integer | The first frame of the range"
          lastFrame: "integer | The last frame of the range"
          engineVersion: "string | The version of the render engine, such as '3.6.2'"
          workerHost: "string | The host name or IP address of the machine that should do the work"
          qualityId: "integer | The quality preset: 1 for draft, 2 for preview, 3 for final"
          useGpu: "boolean | Whether the graphics card is used rather than the processor"
      getRenderJob:
        summary: Retrieves the progress and state of one render job based on its unique job ID.
        fields:
          jobId: "string! | The UUID or short key of the job"
          includeLogs: "boolean | Whether the worker's log lines are attached"
      listRenderJobs:
        summary: Lists the render jobs that belong to a project, optionally narrowed by owner and state.
        fields:
          project: "string! | The name of the project"
          owner: "string | The login of the artist who submitted the jobs"
          state: "string queued, running, finished, crashed | The state that the jobs are in"
          order: "string newest_first, oldest_first | The order of the results"
      transcode_video:
        summary: Re-encodes a video into another container with an optional resolution, frame rate and bitrate.
        fields:
          source: "string! | The path or URL of the video to convert"
          container: "string! mp4, webm, mov, gif | The container format of the output"
          resolution: "string 480p, 720p, 1080p, 4k | The size of the output picture"
          fps: "number | The number of frames per second"
          bitrate_kbps: "integer | The target bitrate in kilobits per second"
          strip_audio: "boolean | Whether the sound track is removed"
      update_video_details:
        summary: Updates the title, description or visibility of a video that has already been uploaded to the channel.
        fields:
          video_key: "string! | The key of the uploaded video, such as 'v_9fK2'"
          title: "string | The new headline of the video"
          description: "string | The new text shown beneath the video"
          visibility: "string public, unlisted, private | Who can watch the video"
          allow_comments: "boolean | Whether viewers may leave comments"
conversations: |
  - | Could you make me a picture of [a lighthouse keeper feeding gulls in a storm](prompt)? | pixelwick.generate_image

  - | Generate [4](num_images) images from the prompt "[an overgrown tram depot, morning fog, soft light](prompt)" at [1024](width) by [768](height). | pixelwick.generate_image

  - | prompt: [two otters playing chess on a raft](prompt), style: [watercolor](style=watercolor), seed: [90417](seed) | pixelwick.generate_image

  - | My nephew Idris turns 7 on Saturday and I'm doing the invitations. Draw [a dinosaur driving a fire engine](prompt) as [8-bit game graphics](style=pixel_art), and keep [flames](negative_prompt) out of it. | pixelwick.generate_image

  - | [photorealistic](style=photo) image, '[bowl of ramen on a steel counter, seen from above](prompt)', negative '[hands, chopsticks, logos](negative_prompt)' | pixelwick.generate_image

  - | i want you create [three](num_images) [anime](style=anime) picture about [girl with umbrella waiting the last bus](prompt), hight [1216](height) and widht [832](width) | pixelwick.generate_image

  - | Dream up [a cathedral built entirely from beehives](prompt) as a [pencil drawing](style=sketch). | pixelwick.generate_image

  - | The last attempt used seed 12 and was too dark. Try seed [88](seed) with "[A quiet bakery at 5 a.m., one lamp on.](prompt)" | pixelwick.generate_image

  - | I need a banner [1500 px](width) wide and [500 px](height) tall showing [paper boats drifting down a gutter](prompt), without any [people or lettering](negative_prompt). | pixelwick.generate_image

  - | Resize [/home/nuala/pics/harbour.jpg](file_path) to [800](width)x[600](height). | pixelwick.resize_image

  - | Could you shrink "[Team Photo final.png](file_path)" to a width of [640 pixels](width) [without squashing it](keep_aspect_ratio=true)? | pixelwick.resize_image

  - | file_path=[assets/hero@2x.png](file_path) width=[1920](width) height=[1080](height) output_format=[webp](output_format=webp) | pixelwick.resize_image

  - | The scan is 6000 pixels across and the portal rejects anything over 2 MB. Bring [D:\scans\deed_04.tif](file_path) down to [1400](width) across and save it as a [JPG](output_format=jpeg). | pixelwick.resize_image

  - | make [avatar.gif](file_path) [128](height) high [96](width) wide, [stretch it if you must](keep_aspect_ratio=false), [png](output_format=png) | pixelwick.resize_image

  - | Enlarge the image stored at '[~/prints/heron.jpeg](file_path)' so it's [4800](width) wide, [same proportions](keep_aspect_ratio=true), for the printer who wants [TIFF](output_format=tiff). | pixelwick.resize_image

  - | plz scale [./thumbs/item-2207.webp](file_path) too [300](width) × [300](height) | pixelwick.resize_image

  - | Turn [https://img.marrowby.example/u/wedding12.jpg](image_url) [black and white](type=grayscale). | pixelwick.apply_adjustment

  - | The photo at "[https://cdn.oakpost.example/shoes/441.png](image_url)" has my messy garage behind the product. Can you [cut out everything but the shoe](type=remove_background)? | pixelwick.apply_adjustment

  - | [blur](type=blur) [http://files.tessaly.example/badge.jpeg](image_url) at [70](strength) | pixelwick.apply_adjustment

  - | This one came out [far too dark](type=brighten), could you fix it at about [35](strength) percent intensity? [https://pics.example.org/cellar/003.jpg](image_url) | pixelwick.apply_adjustment

  - | image_url='[https://static.quenby.example/maps/old-town.png](image_url)', type='[sharpen](type=sharpen)', strength=[55](strength) | pixelwick.apply_adjustment

  - | I took it with a 50mm lens from a moving ferry. Please [make the edges crisper](type=sharpen) in the picture whose link is [https://share.example.net/p/Zk81q](image_url). | pixelwick.apply_adjustment

  - | can you [take away the all colours](type=grayscale) from this foto ([https://album.example.com/nonna.jpg](image_url)) | pixelwick.apply_adjustment

  - | Stamp "[PROOF - do not print](text)" across the [middle](position=center) of [brochure_p1.png](sourceFile). | pixelwick.addWatermark

  - | Could you put [© Liesel Brandvold 2025](text) in the [lower right corner](position=bottom_right) of [/export/fjord_17.jpg](sourceFile), in [white](color) at [18 pt](fontSize)? | pixelwick.addWatermark

  - | watermark sourceFile=[plan-b.tiff](sourceFile) text=[Confidential](text) opacity=[0.25](opacity) color=[#B22222](color) | pixelwick.addWatermark

  - | People keep reposting my work; it happened 3 times in April. Mark '[comics/ep44.png](sourceFile)' with a label that reads '[drawn by @inkmoth](text)', [top left](position=top_left). | pixelwick.addWatermark

  - | write [SOLD](text) on [listing_8.jpg](sourceFile) in [bright red](color), font size [96](fontSize), opacity [0.8](opacity) | pixelwick.addWatermark

  - | On the image "[menu autumn.webp](sourceFile)" I'd like the watermark "[Sample only, prices may change.](text)" placed at the [bottom on the left](position=bottom_left). | pixelwick.addWatermark

  - | Fetch asset [58213](asset_id). | pixelwick.asset_api_AssetApi_get_asset_by_id

  - | Can I see the library picture with the ID [907](asset_id), [including which camera and exposure were used](include_exif=true)? | pixelwick.asset_api_AssetApi_get_asset_by_id

  - | asset_id: [1200456](asset_id), include_exif: [false](include_exif=false) | pixelwick.asset_api_AssetApi_get_asset_by_id

  - | Page 6 of the catalogue has a broken image and Yevgenia says it's number [33071](asset_id) in the library. Pull that one up. | pixelwick.asset_api_AssetApi_get_asset_by_id

  - | open stored photo #[412](asset_id) [w/ exif](include_exif=true) | pixelwick.asset_api_AssetApi_get_asset_by_id

  - | Search the library for [children flying kites](query). | pixelwick.asset_api_AssetApi_search_assets

  - | Do we have any [upright](orientation=portrait) shots matching "[warehouse, night shift](query)" that [dmoreau](uploader) uploaded? | pixelwick.asset_api_AssetApi_search_assets

  - | query=[snowy rooftops](query) tags=[licensed](tags),[winter-campaign](tags) limit=[20](limit) | pixelwick.asset_api_AssetApi_search_assets

  - | The newsletter goes out at 4 and I've nothing for the header. Find up to [6](limit) existing [wide](orientation=landscape) photos of [volunteers planting trees](query) tagged '[approved](tags)'. | pixelwick.asset_api_AssetApi_search_assets

  - | top [5](limit) [square](orientation=square) assets for '[coffee beans](query)' from user '[hana.k](uploader)' | pixelwick.asset_api_AssetApi_search_assets

  - | look in our picture archive for [old factory gate](query) with the labels "[1970s](tags)", "[heritage](tags)" and "[b&w](tags)" | pixelwick.asset_api_AssetApi_search_assets

  - | Read this aloud in a [woman's](voice=female) voice: "[The 10:42 to Harbour Cross is delayed by six minutes.](text)" | wavecask.synthesizeSpeech

  - | Could you turn '[Bienvenidos a la feria del libro](text)' into [Spanish](language=spanish) audio and save it to [/srv/audio/welcome_es.mp3](outputPath)? | wavecask.synthesizeSpeech

  - | tts text="[Please hold, your call matters to us.](text)" voice=[male](voice=male) speed=[0.9](speed) | wavecask.synthesizeSpeech

  - | say [dinner is ready, come downstairs](text) | wavecask.synthesizeSpeech

  - | It's for a toy aimed at 4 year olds. Have a [kid](voice=child) speak the line "[Well done! Shall we count again?](text)" in [English](language=english) at [0.75x](speed). | wavecask.synthesizeSpeech

  - | i need voice file of sentence [Bitte die Tür geschlossen halten](text) in [german](language=german), output [tuer.wav](outputPath) | wavecask.synthesizeSpeech

  - | Make a voice-over, rate [1.25](speed), whose script is: [Offer ends Sunday. Terms and conditions apply.](text) | wavecask.synthesizeSpeech

  - | Transcribe [/recordings/board_2025-02-11.wav](audio_uri), please. | wavecask.transcribe_recording

  - | I interviewed Professor Adeyemi-Roth for 50 minutes yesterday. Could you type up [https://drop.example.org/a/int7.m4a](audio_uri)? There are [two](num_speakers) speakers, and I'd like [the time on every line](include_timestamps=true). | wavecask.transcribe_recording

  - | audio_uri: "[s3://pod-raw/ep112.flac](audio_uri)", format: [srt](format=srt), num_speakers: [3](num_speakers) | wavecask.transcribe_recording

  - | What's being said in '[voicemail 0419.ogg](audio_uri)'? [Plain text](format=txt), [skip the time codes](include_timestamps=false). | wavecask.transcribe_recording

  - | speech to text on [ward_round.mp3](audio_uri), expect the words [tachycardia](vocabulary), [Dr Szabolcs](vocabulary) and [apixaban](vocabulary) | wavecask.transcribe_recording

  - | Get me a [subtitle file](format=srt) from the recording located at [C:\talks\keynote.aac](audio_uri). It mentions "[Zyphrel](vocabulary)" a lot. | wavecask.transcribe_recording

  - | [Skip this song](command=next) on the [kitchen](device_name) speaker. | wavecask.player_control

  - | Could you [get the music going](command=play) on "[Terrace Left](device_name)" at volume [35](volume)? | wavecask.player_control

  - | A client is calling in 2 minutes, so [silence](command=mute) [Meeting Room 4](device_name). | wavecask.player_control

  - | device_name=[gym-floor](device_name) command=[play](command=play) volume=[80](volume) | wavecask.player_control

  - | I liked that one, [go back a track](command=previous) on the speaker named '[Oona's room](device_name)'. | wavecask.player_control

  - | [hold the playback a sec](command=pause) in [reception](device_name) | wavecask.player_control

  - | On [shopfront-2](device_name), [jump to the following track](command=next) and set loudness to [22](volume). | wavecask.player_control

  - | Cut [jingle_master.wav](input_file) from [3.5](start_sec) to [18 seconds](end_sec). | wavecask.trim_clip

  - | The file '[/mnt/field/owls_night2.flac](input_file)' is 40 minutes of mostly wind. Keep only the part between second [610](start_sec) and second [655](end_sec) and [even out the volume](normalize=true). | wavecask.trim_clip

  - | trim input="[take 9.aiff](input_file)" start=[0](start_sec) end=[92.4](end_sec) fade_out_ms=[1500](fade_out_ms) | wavecask.trim_clip

  - | Could you make a ringtone out of [songs/marigold.mp3](input_file) that ends at [75s](end_sec), begins at [45s](start_sec) and has a [500 ms](fade_out_ms) fade? | wavecask.trim_clip

  - | extract the secconds [12](start_sec)-[27](end_sec) of [lecture3.ogg](input_file), [dont touch the levels](normalize=false) | wavecask.trim_clip

  - | Give me a [440 Hz](frequency_hz) [sine](waveform=sine) tone lasting [5 seconds](duration). | wavecask.generate_tone

  - | We've just hung 8 new speakers in the hall. I need [30 s](duration) of [1000 hertz](frequency_hz) in [surround](channel_mode) at a sample rate of [48000](sample_rate). | wavecask.generate_tone

  - | tone: frequency [261.63](frequency_hz), duration [0.5](duration), waveform [triangle](waveform=triangle), [mono](channel_mode) | wavecask.generate_tone

  - | Could you produce a [stereo](channel_mode) [saw](waveform=sawtooth) wave, [two seconds](duration) long, pitched at [110](frequency_hz)? | wavecask.generate_tone

  - | beep [880hz](frequency_hz) [0.2 sec](duration) [square](waveform=square) [22050](sample_rate) samples per sec | wavecask.generate_tone

  - | [Move](mode=translate) [Lamp.003](object_name) to x [2.5](x), y [-1](y), z [4](z). | framefarm.scene_transform_object

  - | Could you [spin](mode=rotate) the object called "[windmill_blades](object_name)" [a further](is_relative=true) [45 degrees](z) around z? | framefarm.scene_transform_object

  - | The chair looks tiny next to the 2 metre door. [Make it bigger](mode=scale): '[Chair_Oak](object_name)' by [1.4](x; y; z) on all three axes. | framefarm.scene_transform_object

  - | object_name=[MainCamera](object_name) mode=[translate](mode=translate) x=[0](x) y=[12](y) z=[-7.25](z) is_relative=[false](is_relative=false) | framefarm.scene_transform_object

  - | [put](mode=translate) the [teapot](object_name) at ([3](x), [0.8](y), [-2](z)) | framefarm.scene_transform_object

  - | [Tilt](mode=rotate) [solar_panel_B](object_name) by [-15](x) on the x axis and [5](y) on the y axis, [on top of what it has now](is_relative=true). | framefarm.scene_transform_object

  - | pls [squash](mode=scale) "[Ball 2](object_name)" so z is [0.6](z) | framefarm.scene_transform_object

  - | Render [/proj/tidepool/sh040.blend](sceneFile), frames [1](firstFrame) to [240](lastFrame), in [final](qualityId) quality. | framefarm.submitRenderJob

  - | Could you queue '[lobby_v12.max](sceneFile)' on [node07.farm.example](workerHost) with engine version [4.1.0](engineVersion)? | framefarm.submitRenderJob

  - | Director's review is at 3 and Caspian only needs a rough look. Kick off a [draft](qualityId) of [shots/chase/sc18.usd](sceneFile) from frame [1001](firstFrame) through [1096](lastFrame) [on the graphics card](useGpu=true). | framefarm.submitRenderJob

  - | submit sceneFile="[R:\ads\bottle spin.c4d](sceneFile)" workerHost=[10.20.4.31](workerHost) useGpu=[false](useGpu=false) | framefarm.submitRenderJob

  - | send [forest.hip](sceneFile) to the farm, [preview](qualityId), stop at frame [60](lastFrame), [cpu only](useGpu=false) | framefarm.submitRenderJob

  - | It broke under 3.5, so please render the scene [titles/opener.blend](sceneFile) with [v3.6.9-lts](engineVersion) on the machine [big-bertha](workerHost), beginning at frame [310](firstFrame). | framefarm.submitRenderJob

  - | How far along is render job [7c1e90ab-43d2-4f6b-b8a7-20e5d6c39f18](jobId)? | framefarm.getRenderJob

  - | Job '[rj-20931](jobId)' has sat at 98% for an hour. Show me its status [and what the worker printed](includeLogs=true). | framefarm.getRenderJob

  - | getRenderJob jobId=[d84b27f0-a6c1-4e93-9d05-6f3a18be72c4](jobId) includeLogs=[false](includeLogs=false) | framefarm.getRenderJob

  - | is [RJ5580](jobId) done rendering | framefarm.getRenderJob

  - | Could you look up the render whose key is "[tide-040-b](jobId)", [logs attached](includeLogs=true)? | framefarm.getRenderJob

  - | Which renders in the [Tidepool](project) project [blew up](state=crashed)? | framefarm.listRenderJobs

  - | List everything [mkowalczyk](owner) submitted under "[Autumn Spot 30s](project)", [latest on top](order=newest_first). | framefarm.listRenderJobs

  - | jobs project=[museum-vr](project) state=[queued](state=queued) order=[oldest_first](order=oldest_first) | framefarm.listRenderJobs

  - | We only have 12 nodes tonight. What's [in progress](state=running) for project '[Glass Harbour](project)' from the artist with login '[sunniva](owner)'? | framefarm.listRenderJobs

  - | show me all the [completed](state=finished) render jobs of [kestrel_promo](project) | framefarm.listRenderJobs

  - | Convert [raw/drone_0042.mkv](source) to [MP4](container=mp4) at [1080p](resolution=1080p). | framefarm.transcode_video

  - | Could you make an [animated GIF](container=gif) from "[https://clips.example.com/cat-jump.avi](source)" at [12](fps) frames per second? | framefarm.transcode_video

  - | It's a background loop for the homepage and the original is 900 MB. Re-encode [/video/waves.mxf](source) as [webm](container=webm), [720p](resolution=720p), [1800 kbps](bitrate_kbps), [no sound](strip_audio=true). | framefarm.transcode_video

  - | source: [interview_A.mts](source); container: [mov](container=mov); fps: [23.976](fps); strip_audio: [false](strip_audio=false) | framefarm.transcode_video

  - | my editor want [QuickTime](container=mov) in [ultra HD](resolution=4k), the video is '[E:\wedding\cam2.avi](source)', bitrate [45000](bitrate_kbps) | framefarm.transcode_video

  - | [demo.flv](source) -> [mp4](container=mp4), [480p](resolution=480p), [30fps](fps), [keep the audio](strip_audio=false) | framefarm.transcode_video

  - | Rename video [v_8Lq3](video_key) to "[Fixing a Leaky Tap in 5 Minutes](title)". | framefarm.update_video_details

  - | Could you [hide it from everyone but me](visibility=private)? I mean the upload with key '[yT-20417](video_key)'. | framefarm.update_video_details

  - | video_key=[v_c0ast](video_key), title='[Walking the Salt Path, Day 3](title)', description='[Rain, cliffs and one very bold sheep.](description)', visibility=[public](visibility=public) | framefarm.update_video_details

  - | We had 200 spam replies overnight. [Switch off comments](allow_comments=false) on [v_77Rm](video_key) and make it [viewable by link only](visibility=unlisted). | framefarm.update_video_details

  - | for [vid0093](video_key) change the text underneath to [Recorded live at the Corn Exchange with the youth choir](description) | framefarm.update_video_details

  - | The embargo is over, so [let the world see](visibility=public) [launch-teaser-2](video_key) under the headline [Meet the new Halden stove](title), [comments open](allow_comments=true). | framefarm.update_video_details

  - | Paint [my grandmother's allotment in late September, with runner beans](prompt) in [watercolours](style=watercolor), [2](num_images) versions please. | pixelwick.generate_image

  - | img gen: "[isometric submarine interior](prompt)" w=[512](width) h=[512](height) n=[8](num_images) | pixelwick.generate_image

  - | What would [a city where the streets are canals of tea](prompt) look like? Generate it for me. | pixelwick.generate_image

  - | The shop theme wants pictures [1200](height) tall by [900](width) wide. Could you do that to [uploads/scarf_blue.heic](file_path)? | pixelwick.resize_image

  - | thumbnail of "[/var/www/img/cover 3.jpg](file_path)", width [160](width) | pixelwick.resize_image

  - | There are number plates visible in [https://media.example.org/street/88.jpg](image_url), so [soften the whole thing until nothing is readable](type=blur), strength [90](strength). | pixelwick.apply_adjustment

  - | I want a [transparent backdrop](type=remove_background) on '[https://brand.example.com/mascot.jpg](image_url)'. | pixelwick.apply_adjustment

  - | [lighten](type=brighten) [https://i.example.net/dusk_pier.webp](image_url) | pixelwick.apply_adjustment

  - | Overlay the words [Larch Lane Lettings](text) [up in the right corner](position=top_right) of [flat2/kitchen.jpg](sourceFile), colour '[#1A3C5E](color)', size [24](fontSize). | pixelwick.addWatermark

  - | What is picture [76500](asset_id) in our library? [Leave out the metadata](include_exif=false). | pixelwick.asset_api_AssetApi_get_asset_by_id

  - | anything uploaded by [t_okafor](uploader) that shows [a ribbon cutting](query)? max [15](limit) | pixelwick.asset_api_AssetApi_search_assets

  - | Could a [man](voice=male) narrate "[Aapka swagat hai](text)" in [Hindi](language=hindi)? Write it to '[ivr/hi/greeting.ogg](outputPath)'. | wavecask.synthesizeSpeech

  - | Convert the text '[Mind the step; the floor's wet.](text)' to speech. | wavecask.synthesizeSpeech

  - | [5](num_speakers) people talking over each other in [focusgroup_b.wav](audio_uri), need it written down as [JSON](format=json) [with timestamps](include_timestamps=true) | wavecask.transcribe_recording

  - | Could you [carry on playing](command=play) on the [conservatory](device_name) one? | wavecask.player_control

  - | [cut the sound](command=mute) on "[Bar Zone 1](device_name)" | wavecask.player_control

  - | The guest coughs at 14 seconds. Clip "[ep31 intro.wav](input_file)" to start at [16](start_sec) and finish at [58.5](end_sec), [normalized](normalize=true), fading over [250 milliseconds](fade_out_ms). | wavecask.trim_clip

  - | frequency_hz=[50](frequency_hz) duration=[120](duration) sample_rate=[96000](sample_rate) | wavecask.generate_tone

  - | To test my subwoofer I'd like a [10 second](duration) [mono](channel_mode) hum at [32 Hz](frequency_hz). | wavecask.generate_tone

  - | [Nudge](mode=translate) '[rim_light](object_name)' [from where it is](is_relative=true) by [0.3](y) along y. | framefarm.scene_transform_object

  - | Set the [orientation](mode=rotate) of [Door_Left](object_name) to z=[90](z), y=[0](y), x=[0](x). | framefarm.scene_transform_object

  - | Could you start rendering "[kitchen_daylight.skp](sceneFile)"? | framefarm.submitRenderJob

  - | rendr frames [48](firstFrame)-[72](lastFrame) of [anim/walkcycle.ma](sceneFile) on [gpu-02](workerHost), engine [2024.2](engineVersion) | framefarm.submitRenderJob

  - | Thandeka gave me the job ID [19f3c6d8-08be-4a71-a2d4-c75e903b61af](jobId) before she left at 6. What state is it in? | framefarm.getRenderJob

  - | What's [still waiting for a worker](state=queued) in [Paper Moon](project)? Start with [the earliest](order=oldest_first). | framefarm.listRenderJobs

  - | Can you turn the screen recording at [~/Desktop/bug repro.mov](source) into a [silent](strip_audio=true) [WebM](container=webm)? | framefarm.transcode_video

  - | There's a typo in the name of "[v_Hh42](video_key)". It should be "[Q&A: What's next for the co-op?](title)" | framefarm.update_video_details

  - | Illustrate '[the moment a glacier calves, seen from a kayak](prompt)' so it [looks like a real photograph](style=photo); avoid '[blur, oversaturation](negative_prompt)'; seed [7](seed). | pixelwick.generate_image

  - | We're doing a 12-page zine. Could you dig out stock we already own for "[hands kneading dough](query)", in [portrait](orientation=portrait), carrying the tag [food](tags)? | pixelwick.asset_api_AssetApi_search_assets

  - | speak in [korean](language=korean), [female](voice=female), speed [1.1](speed): [다음 역은 시청입니다](text) | wavecask.synthesizeSpeech

  - | [pause](command=pause) speaker ([Studio C](device_name)) | wavecask.player_control

  - | I'd like a written version of the call saved as "[calls/2025/03/8841.opus](audio_uri)". | wavecask.transcribe_recording

  - | [Shrink](mode=scale) the [moon_prop](object_name) mesh: x [0.5](x), y [0.5](y), z [0.25](z) | framefarm.scene_transform_object

  - | Our uploader caps out at [6000 kbps](bitrate_kbps), so encode [match_highlights.ts](source) at that rate as [full HD](resolution=1080p) [mp4](container=mp4) with a frame rate of [50](fps). | framefarm.transcode_video

  - | set description of video [k2-recipe-18](video_key): "[Serves 4. Full recipe on our site, link below!](description)" and [allow replies](allow_comments=true) | framefarm.update_video_details

  - | brand [IMG_5530.JPG](sourceFile) with '[preview](text)' at [0.4](opacity) opacity | pixelwick.addWatermark

  - | keep [8](start_sec) thru [11.2](end_sec) secs from [sfx/door_creak.wav](input_file) and throw the rest away | wavecask.trim_clip

  - | Show the render jobs for the project named "[orchard-doc](project)". | framefarm.listRenderJobs

  - | change dimensions for [logo-old.bmp](file_path): new width [256](width), new height [64](height), export as [PNG](output_format=png) | pixelwick.resize_image

  - | Can you generate an image for me in [anime](style=anime) style? | pixelwick.generate_image
  prompt | [a fox courier cycling through neon rain](prompt)

  - | I need [poster_a2.png](file_path) resized. | pixelwick.resize_image
  width | make it [2480](width) wide and [3508](height) tall

  - | Edit [https://pics.example.org/gran90.jpg](image_url) for me. | pixelwick.apply_adjustment
  type | It's a little fuzzy, so [bring out the detail](type=sharpen).

  - | watermark [gallery/07.jpg](sourceFile) in the [centre](position=center) | pixelwick.addWatermark
  text | It should say "[Not for resale](text)".

  - | I'd like to open one specific asset, [with EXIF](include_exif=true). | pixelwick.asset_api_AssetApi_get_asset_by_id
  asset_id | the id is [20988](asset_id)

  - | Record an announcement in a [male](voice=male) voice. | wavecask.synthesizeSpeech
  text | '[The pool closes in fifteen minutes.](text)'

  - | Could you transcribe a meeting with [4](num_speakers) participants? | wavecask.transcribe_recording
  audio_uri | I put it at [/shared/standup_mon.m4a](audio_uri) about 10 minutes ago

  - | [next track](command=next) please | wavecask.player_control
  device_name | the [workshop](device_name) speaker

  - | Shorten [rain_loop.wav](input_file) for me. | wavecask.trim_clip
  start_sec | from [20 seconds](start_sec) in
  end_sec | stop at [95](end_sec)

  - | play a [3 second](duration) test tone | wavecask.generate_tone
  frequency_hz | [528 Hz](frequency_hz), and in [stereo](channel_mode)

  - | [Rotate](mode=rotate) something by [180](y) about y. | framefarm.scene_transform_object
  object_name | Sorry, it's named [Statue_Base.002](object_name).

  - | I want to queue a [preview](qualityId) render. | framefarm.submitRenderJob
  sceneFile | "[/jobs/atrium/cam_north.blend](sceneFile)"

  - | convert [holiday.3gp](source) to something newer | framefarm.transcode_video
  container | [mp4](container=mp4) would be best

  - | Make one of my videos [private](visibility=private). | framefarm.update_video_details
  video_key | its key is [v_Px90](video_key)

  - | Delete asset 58213 from the library for good. | request

  - | Could you read the text in this scanned receipt, /tmp/rcpt.png? | request

  - | Who is the man on the left in https://img.example.org/party.jpg? | request

  - | merge page1.png and page2.png into a single PDF | request

  - | Separate the vocals from the instruments in "marigold.mp3". | request

  - | What song is this? It goes da-da-dum and was big in 1998. | request

  - | create a playlist called 'Friday close' with 30 jazz tracks | request

  - | Pair a new bluetooth speaker with the server, please. | request

  - | Kill render job rj-20931, it's wasting the node. | request

  - | Add a new sphere with radius 2 to the scene. | request

  - | How many views did v_8Lq3 get last week? | request

  - | reboot node07.farm.example | request

  - | Could you stabilise the shaky footage in drone_0042.mkv? | request

  - | For our album cover I'm imagining [a moth asleep on a cassette tape](prompt). Render it [3000](width; height) pixels square. | pixelwick.generate_image

  - | The baby's finally asleep, so [stop the song for a moment](command=pause) on the [upstairs landing](device_name) speaker. | wavecask.player_control

  - | progress of job [4e07a2d9-bc35-4186-9f7a-d3c8105e6b24](jobId), [with the log output](includeLogs=true) | framefarm.getRenderJob

  - | Could you write out [https://radio.example.net/archive/phonein-44.mp3](audio_uri)? The place name '[Llanfyrnach](vocabulary)' comes up often. | wavecask.transcribe_recording
