// The page's last script. Until it has run, a click would do nothing, so base.css holds clicks back.

document.documentElement.classList.remove("loading");
