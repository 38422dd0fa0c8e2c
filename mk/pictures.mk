# The PNGs are committed, so that building needs no SVG renderer. Run this after editing an SVG.

.PHONY: pictures

pictures:
	@scripts/install-packages pictures
	$(Q)for source in pictures/*.svg; do \
		echo "  draw  $$source"; \
		rsvg-convert --width 640 $$source | \
			convert - -strip +dither -colors 255 PNG8:$${source%.svg}.png || exit 1; \
	done
	$(Q)convert pictures/fox.png -sample 25% -strip PNG8:pictures/menu.png
